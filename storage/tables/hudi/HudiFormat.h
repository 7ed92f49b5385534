#pragma once

#include "storage/tables/TableFormat.h"

namespace lakehand {

std::shared_ptr<const TableFormat> hudiFormat();

} // namespace lakehand
