#pragma once

#include "storage/sync/CatalogTable.h"

#include <QJsonObject>

namespace lakehand {

// Conversions between our description of a table and Glue's.

CatalogTable tableFromGlue(const QJsonObject &table);
CatalogPartition partitionFromGlue(const QJsonObject &partition, const CatalogTable &table);

/// Writes `table` over `stored`, which keeps whatever we do not describe.
QJsonObject glueTableInput(const QString &name, const CatalogTable &table, const QJsonObject &stored);
/// `stored` may be empty. Of it, only the location and the columns change.
QJsonObject gluePartitionInput(const CatalogPartition &partition, const QJsonObject &tableInput,
                               const QJsonObject &stored);

} // namespace lakehand
