#pragma once

#include "storage/sync/CatalogTable.h"
#include "storage/tables/TableDescription.h"

namespace lakehand {

/// Gives the entry of a Hudi, Delta or Iceberg table the classes and parameters by which its engine knows it.
Result<> addEngineSettings(CatalogTable &entry, const TableDescription &table);

} // namespace lakehand
