#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

/// All that differs, apart from partitions and the manifest.
QList<Difference> differencesBetween(const CatalogTable &before, const CatalogTable &after);

/// Names and types, with commas.
QString signatureOf(const QList<CatalogColumn> &columns);

} // namespace lakehand
