#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// HDFS, through WebHDFS.
std::shared_ptr<const TablespaceKind> hdfsTablespaceKind();

} // namespace lakehand
