#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

/// The store itself, or a PostgreSQL database.
std::shared_ptr<const MetadataProvider> sqlMetadataProvider();

} // namespace lakehand
