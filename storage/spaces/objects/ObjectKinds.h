#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

std::shared_ptr<const TablespaceKind> s3TablespaceKind();
std::shared_ptr<const TablespaceKind> gcsTablespaceKind();

} // namespace lakehand
