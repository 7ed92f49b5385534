#pragma once

#include "storage/sync/CatalogTable.h"

#include <metastore_types.h>

namespace lakehand {

// Conversions between our description of a table and the metastore's.

QStringList fromThrift(const std::vector<std::string> &texts);
CatalogTable fromThrift(const hms::Table &table);
CatalogPartition fromThrift(const hms::Partition &partition);

hms::Table newThriftTable(const TablePath &path);
/// The object that fromThrift() was given.
hms::Table storedThriftTable(const CatalogTable &table);
/// Writes `table` over `base`, which keeps whatever we do not describe, such as its owner.
hms::Table toThrift(const CatalogTable &table, hms::Table base);
hms::Partition toThrift(const CatalogPartition &partition, const hms::Table &table);

/// As the metastore spells them: key=value/key=value, escaped.
std::vector<std::string> partitionNames(const CatalogTable &table, const QList<CatalogPartition> &partitions);

} // namespace lakehand
