#include "storage/sync/SyncTool.h"

#include "storage/datasets/DatasetReader.h"
#include "storage/spaces/TablespaceManager.h"
#include "storage/store/Store.h"
#include "storage/sync/SyncedEntries.h"
#include "storage/tables/Inspection.h"

namespace lakehand {

SyncTool::SyncTool(const Admin &admin)
    : m_admin(admin)
{}

Result<TableDescription> SyncTool::describe(const SyncConfig &config, const Task &task) const
{
    TableDescription table = config.basePath.isEmpty()
        ? LH_TRY(DatasetReader::open(m_admin, config.dataset, DatasetReader::Hold::None, task)).describe()
        : LH_TRY(describeTable(LH_TRY(m_admin.spaces().openFor(config.basePath)), config.basePath, task));
    if (!Dataset{.layout = table.layout}.isFolder())
        return fail(ErrorKind::Unsupported,
                    Tr::tr("A catalog can describe only files. Copy the dataset to a file tablespace."));
    table.isReadOptimized = config.suffix == "_ro";
    return table;
}

Result<QList<SyncConfig>> SyncTool::entriesOf(const SyncConfig &config, const Task &task) const
{
    const Uri place =
        config.basePath.isEmpty() ? LH_TRY(m_admin.dataset(config.dataset)).layout.location : config.basePath;
    const std::shared_ptr<Tablespace> space = LH_TRY(m_admin.spaces().openFor(place));
    const bool isHudi = space->files() && holdsFolder(LH_TRY(space->list(place)), ".hoodie");
    QList<SyncConfig> configs{config};
    if (isHudi && LH_TRY(describe(config, {task.stop})).type == "MERGE_ON_READ") {
        for (const char *suffix : {"_ro", "_rt"})
            configs.emplace_back(config).suffix = suffix;
    }
    return configs;
}

Result<SyncPlan> SyncTool::plan(const SyncConfig &config, const CatalogSpec &catalog, const Task &task) const
{
    const CatalogKind *kind = LH_TRY(catalogKinds().find(catalog.type));
    const TableDescription table = LH_TRY(describe(config, task));
    const bool isDataset = config.basePath.isEmpty();
    const DatasetName name = isDataset ? config.dataset
                                       : DatasetName{table.database.isEmpty() ? defaultNamespace : table.database,
                                                     table.name.isEmpty() ? table.layout.location.name() : table.name};
    const QString tableName = (config.table.isEmpty() ? name.name : config.table) + config.suffix;
    SyncPlan plan{
        catalog.name,
        {kind->legalName(config.database.isEmpty() ? name.space : config.database), kind->legalName(tableName)}};
    if (config.table.isEmpty() && plan.path.table != tableName.toLower())
        plan.warnings
            << Tr::tr("The catalog cannot take this dataset's name, so the table is %1. --table chooses another.")
                   .arg(plan.path.table);

    CatalogTable wanted = LH_TRY(kind->entryFor(table, plan.warnings));
    if (isDataset) {
        plan.dataset = config.dataset;
        wanted.parameters.insert(datasetParameter, config.dataset.toString());
    }
    plan.basis = LH_TRY(LH_TRY(connectTo(catalog, task))->read(plan.path));

    PlanningRules rules = kind->planningRules();
    rules.mayRecreate = config.mayRecreate;
    plan.changes = LH_TRY(planChanges(plan.path, wanted, plan.basis, rules));
    return plan;
}

Result<> SyncTool::apply(const SyncPlan &plan, const CatalogSpec &catalog, const Task &task) const
{
    // It is noted first, so that no entry ever exists that a move would not know of.
    if (!plan.dataset.name.isEmpty())
        LH_TRY(m_admin.store().write(
            [&](Session &session) { return syncedEntries::save(session, {plan.dataset, catalog, plan.path}); }));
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

Result<QList<Dependent>> SyncTool::dependentsOf(const Dataset &dataset) const
{
    QList<Dependent> dependents;
    for (const SyncedEntry &entry :
         LH_TRY(m_admin.store().read([&](Session &session) { return syncedEntries::of(session, dataset.name); })))
        dependents.append({Dependent::Kind::CatalogEntry, entry.describe()});
    return dependents;
}

Result<> SyncTool::repointEntries(const Dataset &after, const Task &task) const
{
    for (const SyncedEntry &entry :
         LH_TRY(m_admin.store().read([&](Session &session) { return syncedEntries::of(session, after.name); }))) {
        const SyncConfig config{entry.dataset, entry.path.database, entry.path.table, true};
        const SyncPlan planned = LH_TRY(within(entry.describe(), plan(config, entry.catalog, task)));
        // An entry that someone has since dropped or taken over is theirs.
        if (planned.basis.table && planned.basis.table->parameters.value(datasetParameter) == entry.dataset.toString())
            LH_TRY(within(entry.describe(), apply(planned, entry.catalog, task)));
    }
    return {};
}

} // namespace lakehand
