#pragma once

#include "storage/sync/SyncPlan.h"

#include <QSet>
#include <functional>

namespace lakehand {

/// The table parameter that names the dataset behind a catalog's entry.
inline constexpr auto datasetParameter = "lakehand.dataset";

struct PlanningRules
{
    /// Says why the catalog would refuse to alter one table into the other, if it would. Unsupported means that the
    /// entry may not be dropped either.
    std::function<Result<>(const CatalogTable &from, const CatalogTable &to)> checkAlter{};
    /// Parameters with these prefixes are wholly ours, so stale ones are removed. All others survive.
    QStringList ownedPrefixes{};
    /// Where altering is impossible, drop the entry and make it again.
    bool mayRecreate = false;
    /// Parameters that say how to read a format, and so go when the format does.
    QStringList formatKeys{};
    QString ownerKey = datasetParameter;
    /// Whether this store has written the entry. Another store may have a dataset of the same name.
    bool knowsEntry = true;
    /// A new commit alone is no reason to write.
    bool skipsLoneMarkers = false;
    /// Partitions here hold data, though they are not wanted, so they are not dropped.
    QSet<QString> keptLocations{};
};

bool isOwnEntry(const CatalogTable &current, const CatalogTable &wanted, const PlanningRules &rules);

/// The changes that turn `current` into `wanted`. It does no I/O. Applying them and planning again gives none.
Result<QList<SyncChange>> planChanges(const TablePath &path, const CatalogTable &wanted, const CatalogState &current,
                                      const PlanningRules &rules);

} // namespace lakehand
