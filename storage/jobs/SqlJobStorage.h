#pragma once

#include "storage/jobs/JobStorage.h"

namespace lakehand {

/// The descriptor key that holds a store's URL.
inline constexpr auto storeUrlKey = "store.url";

/// Keeps jobs in the store.
std::shared_ptr<const JobStorageKind> sqlJobStorageKind();

} // namespace lakehand
