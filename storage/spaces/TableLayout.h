#pragma once

#include "storage/core/Uri.h"
#include "storage/records/Schema.h"

#include <QMap>

namespace lakehand {

/// Where a table is, and how its rows lie there.
struct TableLayout
{
    Uri location{};
    QString format{};
    Schema schema{}; ///< Partition columns included.
    QStringList partitionBy{};
    QMap<QString, QString> formatOptions{};

    /// The columns inside each file. As in Hive, partition values are only in folder names.
    Schema dataColumns() const;
    Schema partitionColumns() const;

    bool operator==(const TableLayout &) const = default;
};

struct DataFile
{
    QString path; ///< Relative to the table.
    qint64 size;
    qint64 rows;
};

/// The stored forms.
QJsonObject toJson(const TableLayout &layout);
Result<TableLayout> layoutFromJson(const QJsonObject &json);
QJsonObject toJson(const DataFile &file);
QList<DataFile> dataFilesFromJson(const QJsonValue &files);

} // namespace lakehand
