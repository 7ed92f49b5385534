#pragma once

#include "storage/datasets/DatasetWriter.h"
#include "storage/records/Fingerprint.h"
#include "storage/records/KeyIndex.h"

namespace lakehand {

/// Makes new rows replace the old ones that have their keys. Memory does not grow with either.
class Merge
{
public:
    static Result<std::unique_ptr<Merge>> create(const Schema &schema, const QStringList &keyColumns);

    /// Notes the keys, and leaves out any row whose key was met before. Any thread may call it.
    Result<Batch> firstOfEachKey(const Batch &batch, const Task &task);
    Result<> removeReplacedRows(DatasetWriter &writer, int writers);
    qint64 collapsedRows() const { return m_collapsed; }

private:
    Result<std::vector<int32_t>> findReplaced(const Batch &batch, const RowKeys &keys);
    static size_t bitOf(uint64_t print) { return fingerprint::spread(print) >> (64 - filterBits); }

    static constexpr int filterBits = 25;

    RowKeys m_keys;
    std::vector<bool> m_mayHold =
        std::vector<bool>(size_t(1) << filterBits); ///< By fingerprint. It spares most old rows the index.
    std::mutex m_mutex;
    KeyIndex m_index;
    qint64 m_met = 0;
    qint64 m_collapsed = 0;
};

} // namespace lakehand
