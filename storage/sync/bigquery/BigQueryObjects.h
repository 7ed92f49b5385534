#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

struct BigQueryRequest
{
    QByteArray method{};
    QString path{}; ///< From the endpoint, percent-encoded.
    QJsonObject body{};
    QString etag{};
};

/// The path of a project's datasets, of one of them, or of a table.
QString bigQueryPath(const OptionValues &options, const TablePath &path = {});
BigQueryRequest bigQueryRequest(const TablePath &path, const SyncChange &change, const OptionValues &options);

CatalogTable tableFromBigQuery(const QJsonObject &table);

QString jsonLiteral(const QJsonValue &value);

} // namespace lakehand
