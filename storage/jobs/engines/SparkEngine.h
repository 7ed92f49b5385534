#pragma once

#include "storage/datasets/DatasetWriter.h"
#include "storage/jobs/import/ImportPlan.h"

namespace lakehand {

// Spark takes one step of an import: it turns the splits into staged files. All before and after is as it is natively.

/// Refuses what engineConflicts() could not know from the options alone.
Result<> checkSparkCanImport(const ImportPlan &plan, const DatasetWriter &writer);

/// Has the cluster read every split of the plan's source, and gives `writer` the files. Returns how many rows they
/// hold.
Result<qint64> importOnSpark(const OptionValues &values, ImportPlan &plan, DatasetWriter &writer, const Task &task);

} // namespace lakehand
