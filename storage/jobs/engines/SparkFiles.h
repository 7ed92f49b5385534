#pragma once

#include "storage/datasets/DatasetWriter.h"

namespace lakehand {

/// Where Spark writes. It is in the commit's work folder, so whatever is left there goes when the commit ends.
Uri sparkOutputFolder(const DatasetWriter &writer);

/// Stages the files that Spark wrote, under our own names. Fails unless they hold `rows` rows.
Result<> adoptSparkFiles(DatasetWriter &writer, qint64 rows, const Task &task);

} // namespace lakehand
