// Preloaded into a program, to stop it just before one call, or to set its clock ahead. See stalling.py.

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <dirent.h>
#include <dlfcn.h>
#include <filesystem>
#include <pthread.h>
#include <string>

namespace {

const char *setting(const char *name)
{
    const char *value = secure_getenv(name);
    return value ? value : "";
}

void stallBefore(const char *call, const char *target)
{
    static std::atomic_flag hasStalled;
    if (std::strcmp(setting("STALL_CALL"), call) == 0 && std::strstr(target, setting("STALL_TARGET"))
        && !hasStalled.test_and_set())
        pthread_kill(pthread_self(), SIGSTOP);
}

std::filesystem::path pathOf(int descriptor)
{
    std::error_code closed;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), closed);
}

template <typename Outcome = int, typename... Arguments>
Outcome callReal(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Outcome (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library uses reserved names.
extern "C" int renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags) noexcept
{
    stallBefore("renameat2", to);
    return callReal("renameat2", fromFolder, from, toFolder, to, flags);
}

extern "C" int fsync(int descriptor)
{
    stallBefore("fsync", pathOf(descriptor).c_str());
    return callReal("fsync", descriptor);
}

extern "C" DIR *fdopendir(int descriptor)
{
    stallBefore("fdopendir", pathOf(descriptor).c_str());
    return callReal<DIR *>("fdopendir", descriptor);
}

extern "C" int clock_gettime(clockid_t clock, timespec *time) noexcept
{
    const int outcome = callReal("clock_gettime", clock, time);
    if (clock == CLOCK_REALTIME)
        time->tv_sec += std::strtol(setting("CLOCK_AHEAD_SECONDS"), nullptr, 10);
    return outcome;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
