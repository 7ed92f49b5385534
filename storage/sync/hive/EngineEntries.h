#pragma once

#include "storage/sync/hive/HiveEntry.h"

namespace lakehand {

/// Gives the entry of a Hudi, Delta or Iceberg table the classes and parameters by which its engine knows it.
Result<> addEngineSettings(CatalogTable &entry, const EntryRequest &request, HiveFlavour flavour);

} // namespace lakehand
