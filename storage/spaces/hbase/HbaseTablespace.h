#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// HBase, through its REST gateway.
std::shared_ptr<const TablespaceKind> hbaseTablespaceKind();

} // namespace lakehand
