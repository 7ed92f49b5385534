#pragma once

#include "storage/databases/Extract.h"
#include "storage/datasets/Dataset.h"
#include "storage/jobs/JobTool.h"

namespace lakehand {

/// The dataset that an import will write: its name, place and layout. Refuses a place that is not safe to write.
Result<Dataset> importTarget(const OptionValues &values, const Extract &source, const RuntimeContext &context);

} // namespace lakehand
