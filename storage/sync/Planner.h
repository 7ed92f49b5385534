#pragma once

#include "storage/sync/SyncPlan.h"

#include <functional>

namespace lakehand {

/// The table parameter that names the dataset behind a catalog's entry.
inline constexpr auto datasetParameter = "lakehand.dataset";

struct PlanningRules
{
    /// Says why the catalog would refuse to alter one table into the other, if it would.
    std::function<Result<>(const CatalogTable &from, const CatalogTable &to)> checkAlter{};
    /// Parameters with this prefix are wholly ours, so stale ones are removed. All others survive.
    QString ownedPrefix{};
    /// Where altering is impossible, drop the entry and make it again.
    bool mayRecreate = false;
    /// Parameters that say how to read a format, and so go when the format does.
    QStringList formatKeys{};
};

/// The changes that turn `current` into `wanted`. It does no I/O. Applying them and planning again gives none.
Result<QList<SyncChange>> planChanges(const TablePath &path, const CatalogTable &wanted, const CatalogState &current,
                                      const PlanningRules &rules);

} // namespace lakehand
