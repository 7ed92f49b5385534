#pragma once

#include "storage/records/Schema.h"

#include <optional>

namespace lakehand {

QString kindName(TypeKind kind);
std::optional<TypeKind> kindNamed(const QString &name);

/// Lakehand's own name for a type. It is Hive's, except that it tells the two timestamps apart.
QString typeName(const ColumnType &type);
QString hiveTypeName(const ColumnType &type);
/// The JSON in which Spark describes a table.
QJsonObject sparkSchema(const Schema &schema);
/// The reverse, for any type.
Result<ColumnType> typeFromSpark(const QJsonValue &type);

/// Reads a type that has no children, by its Lakehand, Hive or Java name.
Result<ColumnType> parseTypeName(const QString &text);

} // namespace lakehand
