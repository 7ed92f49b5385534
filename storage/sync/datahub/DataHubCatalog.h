#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

std::shared_ptr<const CatalogKind> dataHubCatalogKind();

} // namespace lakehand
