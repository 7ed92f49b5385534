#include "app/cli/Signals.h"

#include <csignal>
#include <cstdlib>
#include <thread>
#include <tuple>

namespace lakehand {

std::stop_token watchForInterrupts()
{
    // These must come back as errors from a write, not kill a run halfway.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // Under nohup, a hang-up must stay ignored.
    if (struct sigaction hangUp{}; sigaction(SIGHUP, nullptr, &hangUp) == 0 && hangUp.sa_handler != SIG_IGN)
        sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    std::stop_source source;
    std::thread([signals, source] mutable {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        sigwait(&signals, &received);
        std::_Exit(EXIT_FAILURE);
    }).detach();
    return source.get_token();
}

} // namespace lakehand
