#include "storage/jobs/Runs.h"

#include "storage/store/AuditLog.h"
#include "storage/store/Store.h"
#include <QThread>

namespace lakehand {

Result<QList<Run>> Runs::recent(const QString &name, int limit) const
{
    return m_store.read([&](Session &session) { return runRecords::recent(session, name, limit); });
}

Result<Run> Runs::numbered(qint64 id) const
{
    return m_store.read([&](Session &session) { return runRecords::read(session, id); });
}

Result<QList<Run>> Runs::standingFailures(int limit) const
{
    return m_store.read([&](Session &session) { return runRecords::standingFailures(session, limit); });
}

Result<> Runs::stop(qint64 id) const
{
    return m_store.write([&](Session &session) -> Result<> {
        const Run run = LH_TRY(runRecords::read(session, id));
        if (!run.isLive() || !LH_TRY(runRecords::requestStop(session, id)))
            return fail(ErrorKind::Conflict, Tr::tr("Run %1 has ended.").arg(id));
        return audit::add(session, "runs --stop", run.job, QString::number(id));
    });
}

Result<Run> Runs::follow(qint64 id, const Task &task) const
{
    for (qsizetype told = 0;; QThread::msleep(250)) {
        LH_TRY(closeOrphans());
        Run run = LH_TRY(numbered(id));
        for (; told < run.log.size(); ++told)
            task.notice(run.log[told]);
        if (!run.isLive())
            return run;
        if (!run.progress.stage.isEmpty())
            task.report(run.progress);
        LH_TRY(task.checkStop());
    }
}

Result<> Runs::closeOrphans() const
{
    if (m_store.role() == Role::Viewer || LH_TRY(m_store.read(runRecords::orphans)).isEmpty())
        return {};
    return m_store.write([](Session &session) -> Result<> {
        for (const qint64 id : LH_TRY(runRecords::orphans(session)))
            LH_TRY(runRecords::finish(session, id, RunState::Failed, Tr::tr("Its process ended before it finished.")));
        return {};
    });
}

} // namespace lakehand
