#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

class PostgresLink;

/// For pgJDBC. It exports the link's snapshot, which lasts until the link's transaction ends.
Result<JdbcSource> postgresJdbcSource(PostgresLink &link, const QList<ScanRequest> &requests);

} // namespace lakehand
