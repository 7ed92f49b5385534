#pragma once

#include "storage/core/Interface.h"
#include "storage/core/Registry.h"
#include "storage/core/Task.h"
#include "storage/jobs/Job.h"

namespace lakehand {

class Admin;
class Catalogs;
class CommitRecorder;
class Commits;
class MetadataStorage;
class Store;
class SyncTool;
class TablespaceManager;

/// The parts of the lake that a running job may use.
struct RuntimeContext
{
    const Store &store;
    const TablespaceManager &spaces;
    const Commits &commits;
    MetadataStorage &metadata;
    const Admin &admin;
    const Catalogs &catalogs;
    const SyncTool &sync;
};

/// Something that a job can run.
class JobTool : public Interface
{
public:
    virtual QString name() const = 0;
    virtual const Options &options() const = 0;
    /// What is wrong with the options taken together. They have their defaults filled in.
    virtual QList<Problem> conflicts(const OptionValues &values) const = 0;
    /// `job` is valid, and has its defaults filled in.
    virtual Result<> run(const Job &job, qint64 runId, const RuntimeContext &context, const Task &task) const = 0;
};

Registry<JobTool> &jobTools();

/// All that can be found wrong with a job without connecting. A job with problems can be saved, but not run.
QList<Problem> problemsOf(const Job &job);
Result<> checkJob(const Job &job);

/// `job`, with its tool's flags in `words` laid over its options.
Result<Job> withArguments(Job job, const QStringList &words);
/// The shell line that runs the same job. It holds no password.
QString commandLineOf(const Job &job);
/// Every option that has a value, and every setting, with passwords masked.
OptionValues visibleOptions(const Job &job);

} // namespace lakehand
