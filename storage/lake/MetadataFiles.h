#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

// A file whose name ends in .csv has the columns entity, scope, kind, name and value. Any other holds JSON lines.

/// Gives the number of entities.
Result<qint64> exportMetadata(const MetadataStorage &storage, const QString &path, const Task &task);

/// Merges a file's tags and properties, once all of it has been read without fault. It gives the number of entities.
Result<qint64> importMetadata(MetadataStorage &storage, const QString &path, bool takesSystem, const Task &task);

} // namespace lakehand
