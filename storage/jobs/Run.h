#pragma once

#include "storage/core/Result.h"

#include <QJsonObject>

namespace lakehand {

class Session;

enum class RunState { Running, Succeeded, Failed, Cancelled };

/// One execution of a job.
struct Run
{
    qint64 id = 0;
    QString job{};     ///< Empty if the job was not a saved one.
    QString command{}; ///< The job as it ran.
    RunState state = RunState::Running;
    qint64 startedAt = 0;
    qint64 finishedAt = 0;
    QString dataset{};
    qint64 rows = 0;
    qint64 size = 0;
    QString message{}; ///< What it did, or why it failed.
    QStringList log{}; ///< Its notices.
    qint64 rejects = 0;
    QString lastValueBefore{};
    QString lastValueAfter{};

    /// In milliseconds, so far if it is still running.
    qint64 duration() const;

    bool operator==(const Run &) const = default;
};

QString runStateTitle(RunState state);
QJsonObject toJson(const Run &run);

/// The store's rows for runs. Each call is a part of its caller's transaction.
namespace runRecords {

Result<qint64> start(Session &session, const QString &job, const QString &command);
/// Adds to its counts.
Result<> noteOutput(Session &session, qint64 id, const QString &dataset, qint64 rows, qint64 size);
Result<> noteLastValues(Session &session, qint64 id, const QString &before, const QString &after);
Result<> noteLog(Session &session, qint64 id, const QStringList &log, qint64 rejects);
Result<> finish(Session &session, qint64 id, RunState state, const QString &message = {});
Result<Run> read(Session &session, qint64 id);
/// Newest first. An empty `job` gives those of all jobs.
Result<QList<Run>> recent(Session &session, const QString &job, int limit);
/// Runs that seem to be under way, but whose process has ended.
Result<QList<qint64>> orphans(Session &session);

} // namespace runRecords

} // namespace lakehand
