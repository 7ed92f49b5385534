#pragma once

#include "storage/sync/CatalogTable.h"
#include "storage/tables/TableDescription.h"

namespace lakehand {

/// The start of each parameter that holds a part of Spark's own description of a table.
inline constexpr auto sparkSchemaParameter = "spark.sql.sources.schema";

/// An external table that Hive reads by its columns, and Spark by its own exact schema.
Result<CatalogTable> hiveEntryFor(const TableDescription &table, QStringList &warnings);

/// A metastore compares columns by position, and allows only a few changes of type.
Result<> checkHiveCanAlter(const CatalogTable &from, const CatalogTable &to);

} // namespace lakehand
