#include "storage/jobs/Run.h"

#include "storage/core/ProcessId.h"
#include "storage/core/Text.h"
#include "storage/store/Session.h"

namespace lakehand {

namespace {

// Stored names, in the order of RunState.
const QStringList runStateNames{"running", "succeeded", "failed", "cancelled"};

Result<QList<Run>> selectRuns(Session &session, const QString &clause, const QVariantList &values)
{
    QList<Run> runs;
    for (const StoreRow &row : LH_TRY(session.query(
             "SELECT id, job, command, state, started_at, finished_at, dataset, row_count, size, message, "
             "log, rejects, last_value_before, last_value_after FROM {runs} "
                 + clause,
             values))) {
        const qsizetype state = runStateNames.indexOf(row[3].toString());
        runs.append({row[0].toLongLong(), row[1].toString(), row[2].toString(),
                     state < 0 ? RunState::Failed : RunState(state), row[4].toLongLong(), row[5].toLongLong(),
                     row[6].toString(), row[7].toLongLong(), row[8].toLongLong(), row[9].toString(),
                     row[10].toString().split('\n', Qt::SkipEmptyParts), row[11].toLongLong(), row[12].toString(),
                     row[13].toString()});
    }
    return runs;
}

} // namespace

qint64 Run::duration() const
{
    return (state == RunState::Running ? nowInMilliseconds() : finishedAt) - startedAt;
}

QString runStateTitle(RunState state)
{
    return QStringList{Tr::tr("Running"), Tr::tr("Succeeded"), Tr::tr("Failed"), Tr::tr("Cancelled")}[int(state)];
}

QJsonObject toJson(const Run &run)
{
    return {{"id", run.id},
            {"job", run.job},
            {"command", run.command},
            {"state", runStateNames[int(run.state)]},
            {"started_at", formatInstant(run.startedAt)},
            {"duration_ms", run.duration()},
            {"dataset", run.dataset},
            {"rows", run.rows},
            {"size", run.size},
            {"message", run.message},
            {"log", QJsonArray::fromStringList(run.log)},
            {"rejects", run.rejects},
            {"last_value_before", run.lastValueBefore},
            {"last_value_after", run.lastValueAfter}};
}

namespace runRecords {

Result<qint64> start(Session &session, const QString &job, const QString &command)
{
    const qint64 id = LH_TRY(session.nextNumber("run"));
    LH_TRY(session.execute(
        "INSERT INTO {runs} (id, job, command, process, state, started_at, finished_at, dataset, row_count, "
        "size, message) VALUES (?, ?, ?, ?, 'running', ?, 0, '', 0, 0, '')",
        {id, job, command, ProcessId::current().toString(), nowInMilliseconds()}));
    return id;
}

Result<> noteOutput(Session &session, qint64 id, const QString &dataset, qint64 rows, qint64 size)
{
    LH_TRY(session.execute("UPDATE {runs} SET dataset = ?, row_count = row_count + ?, size = size + ? WHERE id = ?",
                           {dataset, rows, size, id}));
    return {};
}

Result<> noteLastValues(Session &session, qint64 id, const QString &before, const QString &after)
{
    LH_TRY(session.execute("UPDATE {runs} SET last_value_before = ?, last_value_after = ? WHERE id = ?",
                           {before, after, id}));
    return {};
}

Result<> noteLog(Session &session, qint64 id, const QStringList &log, qint64 rejects)
{
    LH_TRY(session.execute("UPDATE {runs} SET log = ?, rejects = ? WHERE id = ?", {log.join('\n'), rejects, id}));
    return {};
}

Result<> finish(Session &session, qint64 id, RunState state, const QString &message)
{
    LH_TRY(session.execute("UPDATE {runs} SET state = ?, finished_at = ?, message = ? WHERE id = ?",
                           {runStateNames[int(state)], nowInMilliseconds(), message, id}));
    return {};
}

Result<Run> read(Session &session, qint64 id)
{
    const QList<Run> runs = LH_TRY(selectRuns(session, "WHERE id = ?", {id}));
    if (runs.isEmpty())
        return fail(ErrorKind::NotFound, Tr::tr("There is no run %1.").arg(id));
    return runs.first();
}

Result<QList<Run>> recent(Session &session, const QString &job, int limit)
{
    return job.isEmpty() ? selectRuns(session, "ORDER BY id DESC LIMIT ?", {limit})
                         : selectRuns(session, "WHERE job = ? ORDER BY id DESC LIMIT ?", {job, limit});
}

Result<QList<qint64>> orphans(Session &session)
{
    QList<qint64> ids;
    for (const StoreRow &row : LH_TRY(session.query("SELECT id, process FROM {runs} WHERE state = 'running'"))) {
        if (ProcessId::fromString(row[1].toString()).state() == ProcessId::State::Ended)
            ids << row[0].toLongLong();
    }
    return ids;
}

} // namespace runRecords

} // namespace lakehand
