#pragma once

#include "storage/datasets/DatasetWriter.h"
#include "storage/records/KeyIndex.h"

namespace lakehand {

/// Makes new rows replace the old ones that have their keys. Memory does not grow with either.
class Merge
{
public:
    static Result<std::unique_ptr<Merge>> create(const Schema &schema, const QStringList &keyColumns);

    /// Notes the keys, and leaves out any row whose key was met before. Any thread may call it.
    Result<Batch> firstOfEachKey(const Batch &batch, const Task &task);
    Result<> removeReplacedRows(DatasetWriter &writer);
    qint64 collapsedRows() const { return m_collapsed; }

private:
    RowKeys m_keys;
    std::mutex m_mutex;
    KeyIndex m_index;
    qint64 m_met = 0;
    qint64 m_collapsed = 0;
};

} // namespace lakehand
