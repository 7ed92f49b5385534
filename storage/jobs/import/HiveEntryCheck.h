#pragma once

#include "storage/jobs/JobTool.h"

namespace lakehand {

struct Dataset;

/// Any editor of a shared store can record that a Hive table shows a dataset of theirs, so Hive must bear that out
/// before a run follows the record. With no `catalog`, any saved Hive catalog will do.
Result<> checkHiveTableShows(const Dataset &dataset, const OptionValues &values, const QString &catalog,
                             const RuntimeContext &context, const Task &task);

} // namespace lakehand
