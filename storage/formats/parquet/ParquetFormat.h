#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

std::shared_ptr<const Format> parquetFormat();

} // namespace lakehand
