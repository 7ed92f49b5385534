#pragma once

#include "storage/jobs/workflows/Workflow.h"

namespace lakehand {

class Admin;
class Jobs;

/// A truncate or a drop that a later import depends on. If that import fails, the dataset is left without rows.
struct WorkflowHazard
{
    QString warning{};
    /// The same steps with a staged overwrite in place of the two. Empty if the job cannot make one.
    QList<WorkflowStep> saferSteps{};
};

Result<QList<WorkflowHazard>> findHazards(const QList<WorkflowStep> &steps, const Admin &admin, const Jobs &jobs);

} // namespace lakehand
