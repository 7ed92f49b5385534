#include "storage/sync/MassDrop.h"

#include "storage/core/Text.h"

namespace lakehand {

Result<> refuseMassDrop(const SyncPlan &plan)
{
    const auto drop = std::ranges::find(plan.changes, SyncAction::DropPartitions, &SyncChange::action);
    const qsizetype dropped = drop == plan.changes.end() ? 0 : drop->table.partitions.size();
    const qsizetype held = plan.basis.table ? plan.basis.table->partitions.size() : 0;
    if (dropped < 2 || dropped * 2 <= held)
        return {};
    return fail(ErrorKind::Conflict,
                Tr::tr("This would drop %1 of the %2 partitions of %3, so nothing was changed. See the plan with "
                       "--dry-run, and apply it with --allow-mass-drop.")
                    .arg(formatCount(dropped), formatCount(held), plan.path.toString()));
}

} // namespace lakehand
