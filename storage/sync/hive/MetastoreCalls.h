#pragma once

#include "storage/sync/SyncPlan.h"

#include <metastore_types.h>

namespace lakehand {

// The arguments of each call that changes a metastore.

hms::Database databaseToCreate(const TablePath &path);
/// For a create or an alter.
hms::Table tableToWrite(const TablePath &path, const SyncChange &change);
hms::EnvironmentContext alterContext(const SyncChange &change);
hms::AddPartitionsRequest addRequest(const TablePath &path, const SyncChange &change,
                                     const QList<CatalogPartition> &partitions);
hms::DropPartitionsRequest dropRequest(const TablePath &path, const SyncChange &change,
                                       const QList<CatalogPartition> &partitions);

/// Those calls, for people.
QStringList describeMetastoreCalls(const TablePath &path, const SyncChange &change, int batchSize);

} // namespace lakehand
