#include "storage/commits/Reading.h"

#include "storage/commits/Heartbeat.h"
#include "storage/store/Store.h"

#include <QThread>

namespace lakehand {

namespace {

Result<bool> isBeingPublished(Session &session, const Uri &table)
{
    for (const Lease &lease : LH_TRY(listLeases(session))) {
        if (lease.phase != CommitPhase::Publishing || !lease.staging.table.overlaps(table))
            continue;
        if (lease.isAbandoned()) {
            return fail(ErrorKind::Conflict,
                        Tr::tr("A write to %1 was interrupted. Run `lakehand recover` when its storage is back.")
                            .arg(lease.staging.table.toDisplayString()));
        }
        return true;
    }
    return false;
}

} // namespace

Reading::Reading(const Store &store, qint64 id)
    : m_store(store)
    , m_id(id)
    , m_heartbeat(startHeartbeat([&store, id] {
        std::ignore = store.write([&](Session &session) {
            return session.execute("UPDATE {readers} SET expires_at = ? WHERE id = ?", {Lease::nextExpiry(), id});
        });
    }))
{}

Reading::~Reading()
{
    // If this fails, the claim ends with the process or expires.
    std::ignore =
        m_store.write([&](Session &session) { return session.execute("DELETE FROM {readers} WHERE id = ?", {m_id}); });
}

Result<std::unique_ptr<Reading>> Reading::begin(const Store &store, const Uri &table, const Task &task)
{
    qint64 id = 0;
    while (id == 0) {
        LH_TRY(awaitPublishing(store, table, task));
        id = LH_TRY(store.write([&](Session &session) -> Result<qint64> {
            if (LH_TRY(isBeingPublished(session, table)))
                return 0;
            const qint64 number = LH_TRY(session.nextNumber("reader"));
            LH_TRY(session.execute("INSERT INTO {readers} (id, location, holder, expires_at) VALUES (?, ?, ?, ?)",
                                   {number, table.toString(), ProcessId::current().toString(), Lease::nextExpiry()}));
            return number;
        }));
    }
    return std::unique_ptr<Reading>(new Reading(store, id));
}

Result<> awaitPublishing(const Store &store, const Uri &table, const Task &task)
{
    while (LH_TRY(store.read([&](Session &session) { return isBeingPublished(session, table); }))) {
        LH_TRY(task.checkStop());
        task.report({Tr::tr("Waiting for a write to end")});
        QThread::msleep(50);
    }
    return {};
}

Result<std::optional<QString>> findReader(Session &session, const Uri &table)
{
    for (const StoreRow &row : LH_TRY(session.query("SELECT id, location, holder, expires_at FROM {readers}"))) {
        const Lease claim{.holder = ProcessId::fromString(row[2].toString()), .expiresAt = row[3].toLongLong()};
        if (claim.isAbandoned())
            LH_TRY(session.execute("DELETE FROM {readers} WHERE id = ?", {row[0]}));
        else if (LH_TRY(Uri::parse(row[1].toString())).overlaps(table))
            return claim.holder.describe();
    }
    return std::nullopt;
}

} // namespace lakehand
