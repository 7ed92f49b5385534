#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

/// `scheme` is "odbc" for a plain connection string, or "sqlserver" or "oracle" for their JDBC URLs.
std::shared_ptr<const DatabaseDriver> odbcDriver(const QString &scheme);

} // namespace lakehand
