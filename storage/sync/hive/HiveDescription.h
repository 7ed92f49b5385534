#pragma once

#include "storage/sync/CatalogTable.h"

namespace lakehand {

/// Reads the rows of DESCRIBE FORMATTED, from Hive or Spark, for a table or a partition. Spark's give no properties of
/// the table, and Hive's trim them.
CatalogTable parseHiveDescription(const QList<QStringList> &rows);

} // namespace lakehand
