#pragma once

#include "storage/core/Uri.h"
#include "storage/formats/Format.h"

#include <QMap>

namespace lakehand {

struct CatalogColumn
{
    QString name{};
    QString type{}; ///< In the catalog's own terms.
    QString comment{};

    bool operator==(const CatalogColumn &) const = default;
};

struct CatalogPartition
{
    QStringList values{};
    Uri location{};

    bool operator==(const CatalogPartition &) const = default;
};

/// A table as a catalog describes it.
struct CatalogTable
{
    QList<CatalogColumn> columns{};
    QList<CatalogColumn> partitionKeys{};
    Uri location{};
    HiveStorage storage{};
    QMap<QString, QString> serdeParameters{};
    QMap<QString, QString> parameters{};
    QList<CatalogPartition> partitions{};

    bool operator==(const CatalogTable &) const = default;
};

struct TablePath
{
    QString database{};
    QString table{};

    QString toString() const { return database + '.' + table; }
};

/// What a catalog holds at one path.
struct CatalogState
{
    bool hasDatabase = false;
    std::optional<CatalogTable> table{};

    bool operator==(const CatalogState &) const = default;
};

} // namespace lakehand
