#pragma once

#include "storage/sync/CatalogTable.h"

#include "storage/datasets/Dataset.h"
#include <QJsonObject>

namespace lakehand {

enum class SyncAction {
    CreateDatabase,
    DropTable, ///< Only ever to make it again. The data stays.
    CreateTable,
    AlterTable,
    AddPartitions,
    UpdatePartitions,
    DropPartitions,
};

struct Difference
{
    QString subject{};
    QString before{};
    QString after{};
};

struct SyncChange
{
    SyncAction action = SyncAction::CreateDatabase;
    QList<Difference> differences{}; ///< The change in words.
    /// For a table's change, all that it will be. For partitions, only they are listed in it.
    CatalogTable table{};

    QString title() const;
    bool removesEntries() const { return action == SyncAction::DropTable || action == SyncAction::DropPartitions; }
};

/// The changes that bring one catalog's entry in line with one table. It is shown, and then applied as it is.
struct SyncPlan
{
    QString catalog{};
    TablePath path{};
    CatalogState basis{}; ///< What the catalog held when this was planned.
    QList<SyncChange> changes{};
    QStringList warnings{};
    DatasetName dataset{};
};

/// One object for each change, as `sync --json` prints them.
QJsonArray changesToJson(const SyncPlan &plan);

} // namespace lakehand
