#pragma once

#include "storage/jobs/moving/IncomingJob.h"

namespace lakehand {

/// Reads the jobs of Sqoop's metastore.db.script, with the .log beside it if there is one.
Result<QList<IncomingJob>> readSqoopMetastore(const QString &scriptPath);

} // namespace lakehand
