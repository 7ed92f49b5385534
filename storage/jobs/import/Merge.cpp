#include "storage/jobs/import/Merge.h"

#include "storage/records/ValueText.h"

namespace lakehand {

Result<std::unique_ptr<Merge>> Merge::create(const Schema &schema, const QStringList &keyColumns)
{
    auto merge = std::make_unique<Merge>();
    merge->m_keys = LH_TRY(within("--merge-key", RowKeys::of(schema, keyColumns)));
    return merge;
}

Result<Batch> Merge::firstOfEachKey(const Batch &batch, const Task &task)
{
    if (!batch)
        return nullptr;
    const std::vector<uint64_t> prints = m_keys.fingerprints(batch);
    const std::scoped_lock lock(m_mutex);
    return filterRows(batch, [&](qint64 row) -> Result<bool> {
        if (const std::optional<QString> column = m_keys.nullColumn(batch, row)) {
            const QString message =
                Tr::tr("The merge key \"%1\" is NULL in a row, so no row can replace it.").arg(*column);
            LH_TRY(task.reject({ErrorKind::BadData, message}, cellsOf(batch, row)));
            return false;
        }
        m_mayHold[bitOf(prints[row])] = true;
        const bool isFirst = LH_TRY(m_index.add(m_keys.key(batch, row)));
        ++(isFirst ? m_met : m_collapsed);
        return isFirst;
    });
}

Result<> Merge::removeReplacedRows(DatasetWriter &writer, int writers)
{
    if (m_met == 0)
        return {};
    return writer.removeOldRows(m_keys.columns(), std::bind_front(&Merge::findReplaced, this), writers);
}

Result<std::vector<int32_t>> Merge::findReplaced(const Batch &batch, const RowKeys &keys)
{
    const std::vector<uint64_t> prints = keys.fingerprints(batch);
    std::vector<int32_t> suspects;
    for (size_t row = 0; row < prints.size(); ++row) {
        if (std::as_const(m_mayHold)[bitOf(prints[row])])
            suspects.push_back(int32_t(row));
    }
    std::vector<int32_t> replaced;
    const std::scoped_lock lock(m_mutex);
    for (const int32_t row : suspects) {
        if (LH_TRY(m_index.find(keys.key(batch, row))))
            replaced.push_back(row);
    }
    return replaced;
}

} // namespace lakehand
