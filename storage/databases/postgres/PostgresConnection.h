#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

std::shared_ptr<const DatabaseDriver> postgresDriver();

} // namespace lakehand
