#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

/// Avro's object container files.
std::shared_ptr<const Format> avroFormat();

} // namespace lakehand
