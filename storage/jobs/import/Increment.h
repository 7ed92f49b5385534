#pragma once

#include "storage/databases/Extract.h"
#include "storage/datasets/DatasetWriter.h"
#include "storage/jobs/JobTool.h"
#include "storage/jobs/LastValues.h"
#include "storage/jobs/import/Window.h"
#include "storage/records/ColumnBuffer.h"

namespace lakehand {

/// One run's share of an incremental job: which rows it reads, and where the next run starts.
class Increment
{
public:
    /// Call it under the dataset's lease. It narrows `source` to the new rows.
    static Result<std::unique_ptr<Increment>> begin(const Job &job, Extract &source, const DatasetWriter &writer,
                                                    const RuntimeContext &context, const Task &task);

    /// Leaves out the rows that an earlier run already wrote. Null if none is left. Any thread may call it.
    Result<Batch> newRowsOf(const Batch &batch);

    // For an engine that reads rows elsewhere, and so cannot show them all to newRowsOf().
    /// SQL for the rows that newRowsOf() must see: those of the old window and of the new. Empty if there are none.
    Result<QString> edgeCondition(Extract &source);
    /// Once it has seen them, narrows `source` to the other rows that are new. Returns how many more were left out.
    Result<qint64> excludeEdge(Extract &source, const QString &edge, const Task &task);

    /// Stages the record of where the next run starts. False if it is as it was.
    Result<bool> stage(const Commit &commit, const Task &task);

    const QString &before() const { return m_before; }
    const LastValue &after() const { return m_after; }

private:
    Result<> findStart(const DatasetWriter &writer, const RuntimeContext &context, const Task &task);
    Result<> findWindow(const DatasetWriter &writer, const RuntimeContext &context, bool isBelieved, const Task &task);
    Result<QString> lowerCondition(const Connection &connection);
    Result<> findEnd(Extract &source, const QString &lower, const Task &task);
    Result<> openWindow(const Extract &source, const Task &task);
    Result<qint64> excludeMovedRows(Extract &source, const Task &task);
    Result<Int128> lookBack() const;
    std::optional<Int128> position(const QString &value) const;
    QString compare(const Connection &connection, const char *operation, const QString &value) const;

    Job m_job;
    Column m_column;
    QString m_before;
    LastValue m_after;
    std::optional<Int128> m_lowest; ///< The first position that this run reads.

    std::mutex m_mutex;
    std::optional<Window> m_old;
    bool m_isWindowElsewhere = false;
    QHash<quint64, int> m_unmatched; ///< The old window's digests, less those that this run has met.
    RowKeys m_oldKeys;
    Window m_new;
    RowKeys m_newKeys;
    std::optional<Int128> m_newFrom;
    bool m_isNewWindowTooWide = false;
    int m_columnIndex = -1;
    bool m_canRemember = false; ///< Whether the rows that are read show their check values.
};

/// Whether a job merges its rows into the old ones. As in Sqoop, --append wins over --merge-key.
bool mergesRows(const OptionValues &values);

} // namespace lakehand
