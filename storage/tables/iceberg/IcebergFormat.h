#pragma once

#include "storage/tables/TableFormat.h"

namespace lakehand {

/// The place is the table's folder, or one of its metadata files.
std::shared_ptr<const TableFormat> icebergFormat();

} // namespace lakehand
