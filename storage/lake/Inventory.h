#pragma once

#include "storage/datasets/DatasetRecords.h"
#include "storage/jobs/schedules/Schedule.h"
#include "storage/spaces/TablespaceManager.h"

namespace lakehand {

class Lake;

/// The name of everything in a lake, in order. It is cheap to copy, and cheap to read again.
struct Inventory
{
    QStringList jobs{};
    QStringList workflows{};
    QList<Schedule> schedules{};
    QStringList namespaces{};
    QList<TablespaceSpec> tablespaces{};
    QStringList connections{};
    QStringList catalogs{};
    bool isProduction = false;

    QList<DatasetSummary> datasets{};
    QStringList datasetNames{};
    QString datasetStamp{}; ///< Lake::changeStamp() when they were read. Empty until they are.

    QStringList tablespaceNames() const;
    QString defaultTablespace() const;

    bool operator==(const Inventory &) const = default;
};

/// All but the datasets, which may be very many. It keeps those of `known`.
Result<Inventory> readNames(const Lake &lake, const Inventory &known);
/// With the datasets too. Those of `known` are kept unless something has changed.
Result<Inventory> readInventory(const Lake &lake, const Inventory &known = {});

} // namespace lakehand
