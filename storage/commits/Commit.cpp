#include "storage/commits/Commit.h"

#include "storage/store/Store.h"

#include <condition_variable>
#include <csignal>

namespace lakehand {

namespace {

/// Lets tests kill the process at each step of a commit.
void crashPoint(const char *step)
{
    if (qgetenv("LAKEHAND_CRASH_AT") == step)
        std::ignore = std::raise(SIGKILL);
}

} // namespace

Commit::Commit(const Store &store, std::shared_ptr<Tablespace> space, const Lease &lease, const Task &task)
    : m_store(store)
    , m_space(std::move(space))
    , m_lease(lease)
    , m_task(task)
    , m_heartbeat([this, fence = lease.fence](const std::stop_token &stop) { keepLeaseAlive(stop, fence); })
{}

Commit::~Commit()
{
    if (m_lease.phase == CommitPhase::Recorded)
        return;
    if (const Result<> undone = undo(); !undone)
        m_task.notice(undone.error().within(Tr::tr("Cleaning up is left to a later command")).message);
}

Result<> Commit::publish(const CommitRecorder &recorder, const QJsonObject &outcome, const QSet<QString> &superseded)
{
    LH_TRY(m_space->seal(staging(), superseded));
    LH_TRY(m_task.checkStop());
    crashPoint("staged");
    m_lease.recorder = recorder.name();
    m_lease.outcome = outcome;
    LH_TRY(advance(CommitPhase::Publishing));
    crashPoint("intended");
    return resume(recorder);
}

Result<> Commit::resume(const CommitRecorder &recorder)
{
    if (m_lease.phase == CommitPhase::Publishing) {
        LH_TRY(m_space->commit(staging()));
        crashPoint("published");
        LH_TRY(advance(CommitPhase::Recorded,
                       [&](Session &session) { return recorder.record(session, m_lease.outcome); }));
        crashPoint("recorded");
    }
    // The change is made. The lease stays if the rest fails, so that a later command tries again.
    if (const Result<> finished = finish(recorder); !finished)
        m_task.notice(
            finished.error().within(Tr::tr("The data is in place, but tidying up is left to a later command")).message);
    return {};
}

Result<> Commit::advance(CommitPhase phase, const std::function<Result<>(Session &)> &alongside)
{
    Lease next = m_lease;
    next.phase = phase;
    LH_TRY(m_store.write([&](Session &session) -> Result<> {
        LH_TRY(saveLease(session, next));
        return alongside ? alongside(session) : Result<>();
    }));
    m_lease.phase = phase;
    return {};
}

Result<> Commit::finish(const CommitRecorder &recorder)
{
    LH_TRY(recorder.follow(m_lease.outcome));
    crashPoint("followed");
    LH_TRY(m_space->cleanUp(staging()));
    crashPoint("cleaned");
    return release();
}

Result<> Commit::undo()
{
    if (m_lease.phase == CommitPhase::Publishing) {
        // Whoever took over the lease is finishing the change, and must not have it undone beneath them.
        const QList<Lease> leases = LH_TRY(m_store.read(listLeases));
        if (!std::ranges::contains(leases, m_lease.fence, &Lease::fence))
            return {};
        // Were the intent left behind, a later command would look for the files that are about to go.
        std::ignore = advance(CommitPhase::Staging);
    }
    LH_TRY(m_space->rollBack(staging()));
    return release();
}

Result<> Commit::release()
{
    return m_store.write([&](Session &session) { return releaseLease(session, m_lease.fence); });
}

void Commit::keepLeaseAlive(const std::stop_token &stop, qint64 fence) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wakeUp;
    while (!wakeUp.wait_for(lock, stop, Lease::lifetime / 6, [&] { return stop.stop_requested(); })) {
        // A missed renewal does no harm by itself. If the lease is lost, the next step finds out.
        std::ignore = m_store.write([&](Session &session) { return renewLease(session, fence); });
    }
}

} // namespace lakehand
