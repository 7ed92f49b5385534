#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// Local and mounted folders.
std::shared_ptr<const TablespaceKind> localTablespaceKind();

} // namespace lakehand
