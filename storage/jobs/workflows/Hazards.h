#pragma once

#include "storage/jobs/workflows/Workflow.h"

namespace lakehand {

class Admin;
class Jobs;

/// A sentence for each deletion that a later job is to make good, but that cannot be committed with that job's write.
/// A workflow that has any is not run.
Result<QStringList> findHazards(const QList<WorkflowStep> &steps, const Admin &admin, const Jobs &jobs);

} // namespace lakehand
