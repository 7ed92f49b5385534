#pragma once

#include <QByteArray>
#include <QtEnvironmentVariables>
#include <csignal>
#include <tuple>

namespace lakehand {

/// Lets tests kill the process at a named step, with LAKEHAND_CRASH_AT.
inline void crashPoint(const char *step)
{
    if (qgetenv("LAKEHAND_CRASH_AT") == step)
        std::ignore = std::raise(SIGKILL);
}

} // namespace lakehand
