#include "storage/sync/SyncTool.h"

#include "storage/datasets/Admin.h"

namespace lakehand {

SyncTool::SyncTool(const Admin &admin)
    : m_admin(admin)
{}

Result<SyncPlan> SyncTool::plan(const SyncConfig &config, const CatalogSpec &catalog, const Task &task) const
{
    const CatalogKind *kind = LH_TRY(catalogKinds().find(catalog.type));
    SyncPlan plan{catalog.name,
                  {kind->legalName(config.database.isEmpty() ? config.dataset.space : config.database),
                   kind->legalName(config.table.isEmpty() ? config.dataset.name : config.table)}};

    if (config.table.isEmpty() && plan.path.table != config.dataset.name.toLower())
        plan.warnings
            << Tr::tr("The catalog cannot take this dataset's name, so the table is %1. --table chooses another.")
                   .arg(plan.path.table);

    CatalogTable wanted = LH_TRY(kind->entryFor(LH_TRY(m_admin.describe(config.dataset, task)), plan.warnings));
    wanted.parameters.insert(datasetParameter, config.dataset.toString());
    plan.basis = LH_TRY(LH_TRY(connectTo(catalog, task))->read(plan.path));

    PlanningRules rules = kind->planningRules();
    rules.mayRecreate = config.mayRecreate;
    plan.changes = LH_TRY(planChanges(plan.path, wanted, plan.basis, rules));
    return plan;
}

Result<> SyncTool::apply(const SyncPlan &plan, const CatalogSpec &catalog, const Task &task)
{
    if (plan.changes.isEmpty())
        return {};
    const std::unique_ptr<SyncClient> client = LH_TRY(connectTo(catalog, task));
    // Only the table is compared: several syncs may set out to create one database.
    if (LH_TRY(client->read(plan.path)).table != plan.basis.table) {
        return fail(ErrorKind::Conflict,
                    Tr::tr("%1 has changed in the catalog since this plan was made. Nothing was "
                           "applied. Plan the sync again.")
                        .arg(plan.path.toString()));
    }
    for (qsizetype step = 0; step < plan.changes.size(); ++step) {
        const SyncChange &change = plan.changes[step];
        LH_TRY(task.checkStop());
        task.report({change.title(), step, plan.changes.size()});
        LH_TRY(within(Tr::tr("%1 (%2)").arg(change.title(), plan.path.toString()), client->apply(plan.path, change)));
    }
    return {};
}

Result<SyncPlan> SyncTool::sync(const SyncConfig &config, const CatalogSpec &catalog, const Task &task) const
{
    SyncPlan planned = LH_TRY(plan(config, catalog, task));
    LH_TRY(apply(planned, catalog, task));
    return planned;
}

} // namespace lakehand
