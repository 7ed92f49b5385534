#pragma once

#include "storage/sync/SyncPlan.h"
#include "storage/sync/datahub/Urns.h"

namespace lakehand {

// Conversions between our description of a table and DataHub's aspects, which are keyed by their names.

/// Absent if the dataset is unknown.
std::optional<CatalogTable> tableFromAspects(const QJsonObject &aspects);

/// The body of one batch, with only the aspects that change.
QJsonObject proposalsFor(const DataHubNames &names, const SyncChange &change);

} // namespace lakehand
