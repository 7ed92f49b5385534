#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

struct GlueRequest
{
    QString operation;
    QJsonObject body;
};

/// The most partitions that Glue takes in one request for this action.
int glueBatchSize(SyncAction action);

/// For one batch. `stored` has the partitions that are to be updated, by their values.
GlueRequest gluePartitionRequest(const TablePath &path, const SyncChange &change, const QList<CatalogPartition> &batch,
                                 const QMap<QStringList, QJsonObject> &stored = {});

QList<GlueRequest> glueRequests(const TablePath &path, const SyncChange &change, const OptionValues &options);

} // namespace lakehand
