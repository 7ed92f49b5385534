#pragma once

#include "storage/commits/Lease.h"

#include <condition_variable>
#include <thread>

namespace lakehand {

/// A thread that calls `renew` several times in each lifetime of a lease, until it is destroyed.
inline std::jthread startHeartbeat(const std::function<void()> &renew)
{
    return std::jthread([renew](const std::stop_token &stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any wakeUp;
        while (!wakeUp.wait_for(lock, stop, Lease::lifetime / 6, [&] { return stop.stop_requested(); }))
            renew();
    });
}

} // namespace lakehand
