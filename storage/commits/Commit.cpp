#include "storage/commits/Commit.h"

#include "storage/store/Store.h"

#include <QThread>

#include "storage/commits/Heartbeat.h"
#include "storage/commits/Reading.h"
#include "storage/core/CrashPoint.h"

namespace lakehand {

Commit::Commit(const Store &store, std::shared_ptr<Tablespace> space, const Lease &lease, const Task &task)
    : m_store(store)
    , m_space(std::move(space))
    , m_lease(lease)
    , m_task(task)
    , m_heartbeat(startHeartbeat([&store, fence = lease.fence] {
        // A missed renewal does no harm by itself. If the lease is lost, the next step finds out.
        std::ignore = store.write([&](Session &session) { return renewLease(session, fence); });
    }))
{}

Commit::~Commit()
{
    if (const Result<> undone = m_isReleased || m_lease.phase == CommitPhase::Recorded ? Result<>() : undo(); !undone) {
        m_task.notice(
            m_lease.phase == CommitPhase::Publishing
                ? Tr::tr("The write to %1 has been decided, and the next command that can reach it will finish it.")
                      .arg(staging().table.toDisplayString())
                : Tr::tr("Cleaning up after the write to %1 is left to a later command.")
                      .arg(staging().table.toDisplayString()));
    }
    m_heartbeat = {};
    if (!m_isReleased)
        std::ignore = m_store.write([&](Session &session) { return giveUpLease(session, m_lease.fence); });
}

Result<> Commit::publish(const CommitRecorder &recorder, const QJsonObject &outcome, const QSet<QString> &superseded)
{
    LH_TRY(m_space->seal(staging(), superseded));
    LH_TRY(m_task.checkStop());
    crashPoint("staged");
    m_lease.recorder = recorder.name();
    m_lease.outcome = outcome;
    LH_TRY(recordIntent(staging().mode == WriteMode::Replace || staging().mode == WriteMode::Remove
                        || !superseded.isEmpty()));
    crashPoint("intended");
    return resume(recorder);
}

Result<> Commit::recordIntent(bool removesRows)
{
    for (bool hasWaited = false;; hasWaited = true) {
        std::optional<QString> reader;
        Result<> advanced = advance(CommitPhase::Publishing, [&](Session &session) -> Result<> {
            reader = removesRows ? LH_TRY(findReader(session, staging().table)) : std::nullopt;
            return reader ? fail(Error{}) : Result<>();
        });
        if (!reader)
            return advanced;
        if (!hasWaited)
            m_task.notice(
                Tr::tr("Waiting for %1 to finish reading %2.").arg(*reader, staging().table.toDisplayString()));
        QThread::msleep(200);
        LH_TRY(m_task.checkStop());
    }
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
            finished.error()
                .within(Tr::tr("The data is in place, but takes no other write until a later command has tidied up"))
                .message);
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
        if (!LH_TRY(m_space->canRollBack(staging())))
            return fail(ErrorKind::Conflict, Tr::tr("It has gone too far to be undone."));
        // Were the intent left behind, a later command would look for the files that are about to go.
        std::ignore = advance(CommitPhase::Staging);
    }
    LH_TRY(m_space->rollBack(staging()));
    return release();
}

Result<> Commit::release()
{
    LH_TRY(m_store.write([&](Session &session) { return releaseLease(session, m_lease.fence); }));
    m_isReleased = true;
    return {};
}

} // namespace lakehand
