#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

inline constexpr auto dataHubLocationProperty = "lakehand.location";

/// A nested field is a column of its own, named PARENT.CHILD. Types have Hive's names.
Result<CatalogTable> dataHubEntryFor(const EntryRequest &request);

} // namespace lakehand
