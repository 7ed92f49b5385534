#pragma once

#include "storage/core/Result.h"

namespace lakehand {

/// Reads a small file that a person saved: UTF-8, or whatever its byte-order mark says.
Result<QString> readTextFile(const QString &path, qint64 sizeLimit);

} // namespace lakehand
