#pragma once

#include "storage/jobs/JobTool.h"
#include "storage/sync/SyncTool.h"

namespace lakehand {

/// The syncs that follow an import. They are found first, so that a wrong name costs no work.
Result<QList<SyncRequest>> syncsOf(const Job &job, const RuntimeContext &context, const Task &task);
/// One catalog's failure does not keep the others stale.
Result<> runSyncs(const QList<SyncRequest> &syncs, const DatasetName &dataset, const RuntimeContext &context,
                  const Task &task);

} // namespace lakehand
