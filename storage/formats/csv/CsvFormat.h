#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

/// RFC 4180, with a header.
std::shared_ptr<const Format> csvFormat();

} // namespace lakehand
