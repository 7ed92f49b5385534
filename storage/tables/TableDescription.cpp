#include "storage/tables/TableDescription.h"

#include "storage/records/PartitionPath.h"

#include <QSet>

namespace lakehand {

TableDescription describeFolder(const TableLayout &layout, const QList<Fragment> &fragments, const Task &task)
{
    TableDescription table{layout};
    QSet<QString> seen;
    for (const Fragment &fragment : fragments) {
        const QString folder = layout.location.pathTo(fragment.uri.parent());
        if (layout.partitionBy.isEmpty() || seen.contains(folder))
            continue;
        seen << folder;

        QStringList keys;
        QStringList values;
        for (const auto &[key, value] : parsePartitionPath(folder)) {
            keys << key;
            values << value;
        }
        if (keys == layout.partitionBy && folder.count('/') + 1 == keys.size())
            table.partitions.append({folder, values});
        else
            task.notice(Tr::tr("Passed over %1, which is not in a partition of this table.")
                            .arg(fragment.uri.toDisplayString()));
    }
    return table;
}

} // namespace lakehand
