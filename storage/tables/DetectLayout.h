#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// Finds the layout of a folder that Lakehand did not write. Its partition columns are strings, and text has no
/// columns. Absent if the folder holds no data.
Result<std::optional<TableLayout>> detectLayout(const Tablespace &space, const Uri &location, const Task &task);

} // namespace lakehand
