#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

/// For MySQL and MariaDB.
std::shared_ptr<const DatabaseDriver> mysqlDriver();

} // namespace lakehand
