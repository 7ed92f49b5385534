#pragma once

#include "storage/jobs/moving/IncomingJob.h"

namespace lakehand {

/// Jobs as JSON for version control, with no password and no run's state. No names means every job.
Result<QJsonObject> exportJobs(const Jobs &jobs, const QStringList &names);
Result<> writeJobFile(const QJsonObject &exported, const QString &path);
Result<QList<IncomingJob>> readJobFile(const QString &path);

} // namespace lakehand
