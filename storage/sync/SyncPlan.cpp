#include "storage/sync/SyncPlan.h"

namespace lakehand {

QString SyncChange::title() const
{
    const int partitions = int(table.partitions.size());
    switch (action) {
    case SyncAction::CreateDatabase:
        return Tr::tr("Create database");
    case SyncAction::DropTable:
        return Tr::tr("Drop the table's entry");
    case SyncAction::CreateTable:
        return Tr::tr("Create table");
    case SyncAction::AlterTable:
        return Tr::tr("Alter table");
    case SyncAction::AddPartitions:
        return Tr::tr("Add %Ln partition(s)", nullptr, partitions);
    case SyncAction::UpdatePartitions:
        return Tr::tr("Move %Ln partition(s)", nullptr, partitions);
    case SyncAction::DropPartitions:
        return Tr::tr("Drop %Ln partition(s)", nullptr, partitions);
    }
    std::unreachable();
}

QJsonArray changesToJson(const SyncPlan &plan)
{
    static const QStringList actionNames{"create_database", "drop_table",        "create_table",   "alter_table",
                                         "add_partitions",  "update_partitions", "drop_partitions"};
    QJsonArray changes;
    for (const SyncChange &change : plan.changes) {
        QJsonArray differences;
        for (const Difference &difference : change.differences)
            differences.append(QJsonObject{
                {"subject", difference.subject}, {"before", difference.before}, {"after", difference.after}});
        changes.append(QJsonObject{{"action", actionNames[int(change.action)]},
                                   {"table", plan.path.toString()},
                                   {"catalog", plan.catalog},
                                   {"differences", differences}});
    }
    return changes;
}

} // namespace lakehand
