#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

/// Elasticsearch or OpenSearch, which take the same requests. Each entity changes atomically, but a batch does not.
std::shared_ptr<const MetadataProvider> elasticProvider(const QString &name);

} // namespace lakehand
