#pragma once

#include "storage/jobs/JobTool.h"
#include "storage/jobs/import/ImportRecorder.h"
#include "storage/records/RowKeys.h"

namespace lakehand {

/// Changes one dataset under its lease: adds rows, removes rows, and publishes all of it at once or none.
class DatasetWriter
{
public:
    using RowTest = std::function<Result<bool>(const Batch &batch, qint64 row)>;

    static Result<std::unique_ptr<DatasetWriter>> open(const Dataset &target, WriteMode mode,
                                                       const RuntimeContext &context, const Task &task);

    const TableLayout &layout() const { return m_dataset.layout; }
    const Commit &commit() const { return *m_commit; }
    bool hasOldData() const { return !m_old.isEmpty(); }
    bool hasChanges() const { return !m_added.isEmpty() || !m_superseded.isEmpty(); }

    /// Writes the batches that `next` gives until it gives null. `writers` threads may do so at once.
    Result<> write(int writer, int writers, const std::function<Result<Batch>()> &next);
    /// Calls `visit` with all the rows that were there before.
    Result<> scanOldRows(const std::function<Result<>(const Batch &)> &visit) const;
    /// Writes anew, without these rows, just the old files that hold any.
    Result<> removeOldRows(const RowTest &isRemoved);
    /// Drops the old files of every partition that has been written to.
    void replaceWrittenPartitions();

    /// Fills in the outcome's dataset and files.
    Result<> publish(ImportOutcome outcome);

private:
    DatasetWriter(const RuntimeContext &context, const Task &task);

    Result<> meetOldData();
    Result<std::unique_ptr<Scanner>> scan(const Fragment &fragment) const;
    Result<bool> holdsAny(const Fragment &fragment, const RowTest &test) const;
    Result<> writeAs(const AppendSlot &slot, const std::function<Result<Batch>()> &next);
    Result<QList<DataFile>> keptFiles() const;
    int nextFileNumber() const;
    QString pathOf(const Fragment &fragment) const { return layout().location.pathTo(fragment.uri); }

    RuntimeContext m_context;
    Task m_task;
    Dataset m_dataset;
    std::unique_ptr<Commit> m_commit;
    QList<Fragment> m_old;
    int m_firstNumber = 0;
    std::mutex m_mutex;
    QList<DataFile> m_added;
    OptionValues m_findings;
    QSet<QString> m_superseded;
};

} // namespace lakehand
