#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

/// Sqoop's delimited text, which has no header.
std::shared_ptr<const Format> textFormat();
HiveStorage delimitedHiveStorage();

} // namespace lakehand
