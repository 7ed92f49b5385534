#pragma once

#include "storage/spaces/TableLayout.h"

namespace lakehand {

/// The layout of a table that holds `existing` files and gains `incoming` ones. New columns go last.
/// Any other difference is an error that names it.
Result<TableLayout> evolvedLayout(const TableLayout &existing, TableLayout incoming);

} // namespace lakehand
