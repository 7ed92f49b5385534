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
    const std::scoped_lock lock(m_mutex);
    return filterRows(batch, [&](qint64 row) -> Result<bool> {
        if (const std::optional<QString> column = m_keys.nullColumn(batch, row)) {
            const QString message =
                Tr::tr("The merge key \"%1\" is NULL in a row, so no row can replace it.").arg(*column);
            LH_TRY(task.reject({ErrorKind::BadData, message}, cellsOf(batch, row)));
            return false;
        }
        const bool isFirst = LH_TRY(m_index.add(m_keys.key(batch, row)));
        ++(isFirst ? m_met : m_collapsed);
        return isFirst;
    });
}

Result<> Merge::removeReplacedRows(DatasetWriter &writer)
{
    if (m_met == 0)
        return {};
    return writer.removeOldRows([&](const Batch &batch, qint64 row) -> Result<bool> {
        return LH_TRY(m_index.find(m_keys.key(batch, row))).has_value();
    });
}

} // namespace lakehand
