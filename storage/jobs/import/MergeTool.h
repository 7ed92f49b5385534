#pragma once

#include "storage/jobs/JobTool.h"

namespace lakehand {

std::shared_ptr<const JobTool> mergeTool();

} // namespace lakehand
