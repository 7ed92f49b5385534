#pragma once

#include "storage/datasets/DatasetWriter.h"
#include "storage/jobs/JobTool.h"

namespace lakehand {

/// Refuses an incremental run if another program has deleted rows from its dataset. The job's checkpoint outlives
/// that, so it would never bring them again. Call it under the dataset's lease.
Result<> requireNoLostRows(const Job &job, const DatasetWriter &writer, const RuntimeContext &context,
                           const Task &task);

} // namespace lakehand
