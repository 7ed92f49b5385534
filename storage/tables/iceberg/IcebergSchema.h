#pragma once

#include "storage/records/Schema.h"

namespace lakehand {

Result<ColumnType> typeFromIceberg(const QJsonValue &type);
/// The feature, if any, that keeps files from being matched to the `current` schema by the names of their columns.
std::optional<QString> obstacleToReadingByName(const QJsonObject &current, const QJsonArray &allSchemas);

/// As writers spell a name in manifests and data files.
QString avroNameOf(const QString &name);

} // namespace lakehand
