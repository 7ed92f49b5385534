#include "storage/commits/Commits.h"

#include "storage/spaces/TablespaceManager.h"
#include "storage/store/Store.h"

#include <QRandomGenerator>

namespace lakehand {

Commits::Commits(const Store &store, const TablespaceManager &spaces)
    : m_store(store)
    , m_spaces(spaces)
{}

Result<std::unique_ptr<Commit>> Commits::begin(const Uri &table, WriteMode mode, const Task &task) const
{
    LH_TRY(recover(task));
    std::shared_ptr<Tablespace> space = LH_TRY(m_spaces.openFor(table));
    const Staging staging{table, QString::asprintf("%016llx", QRandomGenerator::system()->generate64()), mode};
    const Lease lease = LH_TRY(m_store.write([&](Session &session) { return acquireLease(session, staging); }));
    auto commit = std::make_unique<Commit>(m_store, std::move(space), lease, task);
    LH_TRY(commit->space().prepare(staging));
    return commit;
}

Result<> Commits::recover(const Task &task, bool abandonsUnseen) const
{
    for (const Lease &lease : LH_TRY(m_store.read(listLeases))) {
        if (!lease.isAbandoned())
            continue;
        if (const Result<> recovered = recoverOne(lease, abandonsUnseen, task); !recovered) {
            const QString attempt =
                Tr::tr("Cannot finish the interrupted write to %1").arg(lease.staging.table.toDisplayString());
            task.notice(recovered.error().within(attempt).message);
        }
    }
    return {};
}

Result<> Commits::recoverOne(const Lease &abandoned, bool abandonsUnseen, const Task &task) const
{
    const Uri &table = abandoned.staging.table;
    const std::shared_ptr<Tablespace> space = LH_TRY(m_spaces.openFor(table));
    bool goesForward = abandoned.phase != CommitPhase::Staging;
    if (goesForward && !m_recorders.contains(abandoned.recorder))
        return fail(ErrorKind::Unsupported, Tr::tr("It was made by %1, which is not loaded.").arg(abandoned.recorder));
    if (abandoned.phase == CommitPhase::Publishing && !LH_TRY(space->isPrepared(abandoned.staging))) {
        // The storage may only be unmounted, or on another host, with the new data already in place.
        if (!abandonsUnseen) {
            return fail(ErrorKind::Unreachable,
                        Tr::tr("The files that %1 staged cannot be seen. If they are gone for good, "
                               "run `lakehand recover --abandon`.")
                            .arg(abandoned.holder.describe()));
        }
        goesForward = false;
    }

    const Result<Lease> lease = m_store.write([&](Session &session) { return takeOverLease(session, abandoned); });
    if (!lease) // On a conflict, another process got there first.
        return lease.error().kind == ErrorKind::Conflict ? Result<>() : fail(lease.error());

    Commit commit(m_store, space, *lease, task);
    if (goesForward)
        LH_TRY(commit.resume(*m_recorders[abandoned.recorder]));
    task.notice(
        (goesForward ? Tr::tr("Finished the interrupted write to %1.") : Tr::tr("Undid the interrupted write to %1."))
            .arg(table.toDisplayString()));
    return {};
}

} // namespace lakehand
