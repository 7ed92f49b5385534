#pragma once

#include "storage/sync/hive/HiveEntry.h"

namespace lakehand {

QList<CatalogColumn> hiveColumns(const Schema &schema, const EntryRequest &request, HiveFlavour flavour,
                                 QStringList &warnings);

/// A sentence for each column with a field that an entry cannot name, so that engines find no values for it.
QStringList describeRenamedFields(const Schema &schema);

/// A metastore compares columns by position, and allows only a few changes of type.
Result<> checkHiveConverts(const QList<CatalogColumn> &from, const QList<CatalogColumn> &to);
/// Spark's DDL can only add columns at the end.
Result<> checkOnlyAdds(const QList<CatalogColumn> &from, const QList<CatalogColumn> &to);

} // namespace lakehand
