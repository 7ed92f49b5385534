#include "storage/jobs/workflows/Hazards.h"

#include "storage/datasets/Admin.h"
#include "storage/jobs/workflows/DatasetUse.h"
#include "storage/jobs/workflows/Steps.h"

namespace lakehand {

Result<QStringList> findHazards(const QList<WorkflowStep> &steps, const Admin &admin, const Jobs &jobs)
{
    QStringList warnings;
    QList<DatasetName> created;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const Result<DatasetName> name = DatasetName::parse(steps[i].subject());
        if (name && steps[i].kind == StepName::create && !isGiven(steps[i].options, StepName::ifMissing))
            created << *name;
        if (!name || steps[i].isCleanUp || effectOf(steps[i]) != StepEffect::Deletes || created.contains(*name)
            || isGiven(steps[i].options, StepName::atOnce) || LH_TRY(importAfterTruncate(steps, i, admin, jobs)) >= 0)
            continue;
        if (const std::optional<Dataset> dataset = LH_TRY(ifFound(admin.dataset(*name)));
            dataset && dataset->isExternal && !isGiven(steps[i].options, "purge"))
            continue; // Its data stays.
        for (qsizetype later = i + 1; later < steps.size(); ++later) {
            const DatasetUse use = LH_TRY(useOf(*name, steps[later], admin, jobs));
            if (use == DatasetUse::Imports || use == DatasetUse::Feeds) {
                warnings << Tr::tr("The workflow cannot run, since \"%1\" would not be undone if \"%2\" then failed. "
                                   "Put a truncate just before an import, which commits with it, or add --at-once.")
                                .arg(steps[i].toString(), steps[later].toString());
                break;
            }
        }
    }
    return warnings;
}

} // namespace lakehand
