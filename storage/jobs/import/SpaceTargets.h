#pragma once

#include "storage/databases/Connection.h"
#include "storage/datasets/Dataset.h"
#include "storage/jobs/JobTool.h"

namespace lakehand {

/// Sqoop's HBase flags as our own: a table in the HBase tablespace, which is added to.
Result<OptionValues> withHbaseTarget(OptionValues values, const RuntimeContext &context);
/// A dataset that was created beforehand has its own format, and so has a database. The job's gives way.
OptionValues withTargetsFormat(const OptionValues &values, const RuntimeContext &context, const Task &task);
/// Makes a layout suit a tablespace that holds tables rather than files.
Result<> fitToTablespace(Dataset &target, const OptionValues &values, const Relation &source,
                         const RuntimeContext &context);

/// `values`, changed to write the format of `layout`.
OptionValues withFormat(OptionValues values, const TableLayout &layout);

} // namespace lakehand
