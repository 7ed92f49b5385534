#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

QString hiveIdentifier(const QString &name);
QString hiveTableName(const TablePath &path);
/// PARTITION (KEY = VALUE, …)
QString hivePartitionClause(const CatalogTable &table, const QStringList &values);

/// The DDL for one change, in Hive's dialect or Spark's.
Result<QStringList> hiveStatements(const TablePath &path, const SyncChange &change, const CatalogFeatures &features,
                                   int batchSize);

} // namespace lakehand
