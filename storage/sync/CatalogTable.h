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
    bool hasOldColumns = false; ///< Its own copy of the columns is not the table's.

    bool operator==(const CatalogPartition &) const = default;
};

/// The lists that only some catalogs keep for a table.
enum class TableList { Tags, Upstreams, Domains, Container, Kinds, Platform, Status, Buckets, Indexes };

/// A file on the table's own storage that names its live files.
struct Manifest
{
    Uri file{};
    QStringList lines{};

    bool operator==(const Manifest &) const = default;
};

/// A table as a catalog describes it.
struct CatalogTable
{
    QList<CatalogColumn> columns{};
    QList<CatalogColumn> partitionKeys{};
    Uri location{};
    HiveStorage storage{};
    QMap<QString, QString> serdeParameters{}; ///< How to read the files.
    QMap<QString, QString> parameters{};
    QList<CatalogPartition> partitions{};
    QString comment{};
    QMap<TableList, QStringList> lists{};
    Manifest manifest{};
    /// The catalog's own object. Catalogs replace whole objects, so an alter sends back all that it does not change.
    QByteArray stored{};

    bool operator==(const CatalogTable &) const = default;
};

struct TablePath
{
    QString database{};
    QString table{};

    QString toString() const { return database + '.' + table; }
};

/// What one server can do.
struct CatalogFeatures
{
    bool keepsPartitions = true;
    bool partitionsCopyColumns = false; ///< A change to the table's columns does not reach its partitions by itself.
    bool isSql = false;                 ///< It is changed by DDL, in which a drop deletes the data of a managed table.
    bool isSpark = false;               ///< It keeps Spark's properties itself, and can only add columns.

    bool operator==(const CatalogFeatures &) const = default;
};

/// What a catalog holds at one path.
struct CatalogState
{
    bool hasDatabase = false;
    std::optional<CatalogTable> table{};
    CatalogFeatures features{};
    std::optional<QStringList> manifestLines{};

    bool operator==(const CatalogState &) const = default;
};

/// Whether two lists have the same names and types, whatever their comments.
bool haveSameTypes(const QList<CatalogColumn> &first, const QList<CatalogColumn> &second);
/// Also true of s3://a/b and s3a://a/b.
bool isSamePlace(const Uri &first, const Uri &second);
/// Empty for text that names no place, as a view's location.
Uri placeFrom(const QString &text);

QList<QList<CatalogPartition>> batchesOf(const QList<CatalogPartition> &partitions, int size);

} // namespace lakehand
