#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

/// One JSON object to a line.
std::shared_ptr<const Format> jsonLinesFormat();

} // namespace lakehand
