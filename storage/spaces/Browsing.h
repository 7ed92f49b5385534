#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// What a person would want to see in a place: folders first, and nothing hidden.
Result<QList<StorageEntry>> browse(const Tablespace &space, const Uri &place);

} // namespace lakehand
