#include "storage/jobs/import/ImportSyncs.h"

#include "storage/core/Text.h"
#include "storage/jobs/import/ImportPlan.h"
#include "storage/jobs/options/ImportOptions.h"

namespace lakehand {

namespace {

Result<CatalogSpec> defaultHiveCatalog(const Catalogs &catalogs)
{
    QList<CatalogSpec> hives = LH_TRY(catalogs.list());
    hives.removeIf([](const CatalogSpec &catalog) { return catalog.type != "hive"; });
    for (const CatalogSpec &catalog : std::as_const(hives)) {
        if (hives.size() == 1 || catalog.name == "default" || catalog.name == "hive")
            return catalog;
    }
    return fail(ErrorKind::NotFound,
                Tr::tr("There is no default Hive catalog: the only one, or else the one named hive. Add it with "
                       "`lakehand catalog add hive --type hive --option uri=thrift://HOST:9083`."));
}

} // namespace

Result<QList<PendingSync>> syncsOf(const OptionValues &values, const RuntimeContext &context, const Task &task)
{
    QList<PendingSync> syncs;
    for (const QString &name : splitList(values[Key::syncTo]))
        syncs.append({LH_TRY(context.catalogs.named(name)), {}});
    if (!importsToHive(values))
        return syncs;

    const CatalogSpec hive = LH_TRY(defaultHiveCatalog(context.catalogs));
    const CatalogKind *kind = LH_TRY(catalogKinds().find(hive.type));
    const DatasetName name = hiveTableOf(values);
    const TablePath path{kind->legalName(name.space), kind->legalName(name.name)};
    if (isGiven(values, Key::hiveTableIsNew) && LH_TRY(LH_TRY(connectTo(hive, task))->read(path)).table)
        return fail(ErrorKind::Conflict,
                    Tr::tr("The Hive table %1 exists, and the job says to create it.").arg(path.toString()));
    syncs.append({hive, {{}, path.database, path.table}});
    return syncs;
}

Result<> runSyncs(const QList<PendingSync> &syncs, const DatasetName &dataset, const RuntimeContext &context,
                  const Task &task)
{
    // Progress here counts steps, and must not be taken for rows.
    Task quiet = task;
    quiet.onProgress = {};
    QStringList failures;
    for (auto [catalog, config] : syncs) {
        config.dataset = dataset;
        const Result<SyncPlan> plan = context.sync.sync(config, catalog, quiet);
        if (!plan) {
            failures << Tr::tr("The rows were imported, but the sync to \"%1\" failed: %2")
                            .arg(catalog.name, plan.error().message);
            continue;
        }
        for (const QString &warning : plan->warnings)
            task.notice(warning);
        task.notice(Tr::tr("%1 is in sync in the catalog \"%2\".").arg(plan->path.toString(), catalog.name));
    }
    return failures.isEmpty() ? Result<>() : fail(ErrorKind::Failed, failures.join('\n'));
}

} // namespace lakehand
