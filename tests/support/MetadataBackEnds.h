#pragma once

#include "tests/support/Testing.h"

namespace lakehand {

/// An empty place for metadata: "sqlite", or a new database or index on the "postgres" or "opensearch" test server.
ProviderSpec freshBackEnd(const QString &name);

} // namespace lakehand
