#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

std::shared_ptr<const TablespaceKind> s3TablespaceKind();
std::shared_ptr<const TablespaceKind> gcsTablespaceKind();

/// The AWS library takes time to start, which most commands need not spend.
Result<> startAws();

} // namespace lakehand
