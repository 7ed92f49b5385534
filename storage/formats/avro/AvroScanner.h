#pragma once

#include "storage/formats/Format.h"

namespace lakehand {

Result<std::unique_ptr<Scanner>> openAvroScanner(const InputFile &file);

} // namespace lakehand
