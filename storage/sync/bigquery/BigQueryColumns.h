#pragma once

#include "storage/sync/CatalogTable.h"

#include <QJsonArray>

namespace lakehand {

/// Those that are in `current` keep its order, since order means nothing to BigQuery.
Result<QList<CatalogColumn>> bigQueryColumns(const Schema &schema, const QList<CatalogColumn> &current,
                                             QStringList &warnings);

QList<CatalogColumn> columnsFromBigQuery(const QJsonArray &fields, const QString &prefix = {});
/// Writes over `stored`, whose policy tags and the like survive.
QJsonArray bigQueryFields(const QList<CatalogColumn> &columns, const QJsonArray &stored, const QString &prefix = {});

} // namespace lakehand
