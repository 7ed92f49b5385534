#pragma once

#include "storage/core/Result.h"

namespace lakehand {

/// Makes the sample's SQLite database, unless it is there. Every copy has the same rows.
Result<> makeSampleShop(const QString &path);

} // namespace lakehand
