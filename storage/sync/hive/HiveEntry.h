#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

/// Glue describes tables as Hive does, with small differences.
enum class HiveFlavour { Metastore, Glue };

/// An external table that Hive reads by its columns, and Spark by its own exact schema.
Result<CatalogTable> hiveEntryFor(const EntryRequest &request, HiveFlavour flavour, QStringList &warnings);

PlanningRules hivePlanningRules(const CatalogFeatures &features, HiveFlavour flavour);

} // namespace lakehand
