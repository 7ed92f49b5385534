#pragma once

#include "storage/datasets/DatasetWriter.h"
#include "storage/jobs/JobTool.h"

namespace lakehand {

/// Refuses an import if another program has deleted rows from a dataset that an incremental job writes to. The job's
/// checkpoint outlives that, and any write would record what is left as all that there is. Call it under the lease.
Result<> requireNoLostRows(const Job &job, const DatasetWriter &writer, const RuntimeContext &context,
                           const Task &task);

} // namespace lakehand
