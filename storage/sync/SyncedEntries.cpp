#include "storage/sync/SyncedEntries.h"

#include "storage/core/Json.h"
#include "storage/metadata/Lineage.h"
#include "storage/store/Session.h"
#include "storage/sync/SyncClient.h"

namespace lakehand::syncedEntries {

Result<QList<SyncedEntry>> of(Session &session, const DatasetName &dataset)
{
    QList<SyncedEntry> entries;
    for (const StoreRow &row : LH_TRY(session.query("SELECT s.catalog, COALESCE(c.type, s.type), COALESCE(c.options, "
                                                    "s.options), s.database_name, s.table_name, s.part, s.settings "
                                                    "FROM {synced_entries} s LEFT JOIN {catalogs} c ON c.name = "
                                                    "s.catalog WHERE s.dataset = ? ORDER BY 1, 4, 5",
                                                    {dataset.toString()}))) {
        entries.append({{dataset.space, row[5].toString()},
                        {row[0].toString(), row[1].toString(), toStringMap(parseJsonObject(row[2].toString()))},
                        {row[3].toString(), row[4].toString()},
                        toStringMap(parseJsonObject(row[6].toString()))});
        // Store version 3 kept no settings.
        if (row[6].toString().isEmpty())
            entries.last().settings = {{fullSyncKey(SyncKey::database), row[3].toString()},
                                       {fullSyncKey(SyncKey::table), row[4].toString()}};
    }
    return entries;
}

Result<> save(Session &session, const SyncPlan &plan)
{
    const CatalogSpec &catalog = plan.catalog();
    OptionValues options = catalog.options;
    for (const Option &option : LH_TRY(catalogKinds().find(catalog.type))->options()) {
        if (option.kind == OptionKind::Password)
            options.remove(option.key);
    }
    const DatasetName &dataset = plan.source.dataset;
    LH_TRY(session.execute(
        "INSERT INTO {synced_entries} (catalog, database_name, table_name, dataset, part, type, options, settings) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (catalog, database_name, table_name) "
        "DO UPDATE SET dataset = excluded.dataset, part = excluded.part, options = excluded.options, settings = "
        "excluded.settings",
        {catalog.name, plan.path.database, plan.path.table, dataset.whole().toString(), dataset.name, catalog.type,
         toJsonText(toJson(options)), toJsonText(toJson(plan.settings.toRepeat))}));
    const EntityId entry = EntityId().child("catalog", catalog.name).child("table", plan.path.toString());
    LH_TRY(lineage::removeInto(session, entry));
    return lineage::add(session, {dataset.whole().entity(), entry});
}

} // namespace lakehand::syncedEntries
