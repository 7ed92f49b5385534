#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

/// For Connector/J. `connection` is open to `url`.
Result<JdbcSource> mysqlJdbcSource(Connection &connection, const DatabaseUrl &url, const QList<ScanRequest> &requests);

} // namespace lakehand
