#pragma once

#include "storage/sync/SyncPlan.h"
#include "storage/sync/datahub/Urns.h"

namespace lakehand {

// Conversions between our description of a table and DataHub's aspects, which are keyed by their names.

/// By name, and with the version of each that proposalsFor() makes a condition.
QJsonObject aspectsOfEntity(const QJsonObject &entity);
/// Absent if the dataset is unknown.
std::optional<CatalogTable> tableFromAspects(const QJsonObject &aspects);

/// The body of one batch, with only the aspects that change. DataHub refuses it if someone has changed one of those
/// since it was read.
QJsonObject proposalsFor(const DataHubNames &names, const SyncChange &change);

} // namespace lakehand
