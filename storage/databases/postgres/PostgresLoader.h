#pragma once

#include "storage/databases/Connection.h"
#include "storage/databases/postgres/PostgresLink.h"

namespace lakehand {

/// Loads with COPY, which is binary where it can be. Updates are copied into a temporary table, and applied from there
/// a batch at a time.
Result<std::unique_ptr<Loader>> openPostgresLoader(Connection &connection, PostgresLink &link,
                                                   const LoadRequest &request);

} // namespace lakehand
