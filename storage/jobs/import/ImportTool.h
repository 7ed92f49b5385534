#pragma once

#include "storage/jobs/JobTool.h"

namespace lakehand {

std::shared_ptr<const JobTool> importTool();
std::shared_ptr<const JobTool> importAllTablesTool();

} // namespace lakehand
