#pragma once

#include "storage/records/ValueText.h"

namespace lakehand {

/// What Hive writes for NULL in a partition's folder name and values.
inline constexpr QLatin1StringView nullPartitionValue("__HIVE_DEFAULT_PARTITION__");

/// Escapes a key or a value with Hive's rules, so that it is safe in one folder name.
QString escapePartitionText(const QString &text);
QString unescapePartitionText(const QString &text);

/// The `key=value` folders of a relative path, unescaped. Other folders are passed over.
QList<std::pair<QString, QString>> parsePartitionPath(const QString &folder);

/// Refuses a column whose values do not make good folder names.
Result<> checkPartitionColumn(const Column &column);
/// The folder, relative to the table, for one row of the given key columns.
Result<QString> partitionFolder(const Schema &keys, const QList<Cell> &values);

} // namespace lakehand
