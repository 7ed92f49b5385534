#pragma once

#include "storage/jobs/JobArguments.h"
#include "storage/jobs/JobStorage.h"
#include "storage/jobs/JobTool.h"
#include "storage/jobs/Run.h"
#include "storage/jobs/import/Verify.h"

namespace lakehand {

/// Saves and runs jobs. Any thread may call it.
class Jobs
{
public:
    Jobs(JobStorage &storage, const RuntimeContext &context);

    Result<QStringList> list() const { return m_storage.list(); }
    Result<Job> read(const QString &name) const { return m_storage.read(name); }
    Result<> remove(const QString &name) const;
    /// Creates a job at revision 0, and updates any other. Returns it as stored: without its password, and with
    /// absolute paths, so that it does the same from any folder.
    Result<Job> save(const Job &job, const Task &task) const;

    /// Where the job's next run starts. Empty if that is before the first row.
    Result<QString> lastValue(const QString &name) const;
    /// An empty value has the next run read every row.
    Result<> setLastValue(const QString &name, const QString &value) const;

    /// Runs a job and records the run, whatever comes of it. `onStarted` gets the run's id.
    Result<Run> run(const Job &job, const Task &task, const std::function<void(qint64)> &onStarted = {}) const;
    /// Compares an import's source with its dataset, and with `repairs` makes them equal.
    Result<Verification> verify(const Job &job, bool repairs, const Task &task) const;

    Result<QList<Run>> recentRuns(const QString &job, int limit) const;
    /// Marks as failed each run whose process has died. Call it after commits are recovered.
    Result<> closeOrphanedRuns() const;

private:
    JobStorage &m_storage;
    RuntimeContext m_context;
};

} // namespace lakehand
