#include "storage/sync/SyncedEntries.h"

#include "storage/core/Json.h"
#include "storage/store/Session.h"

namespace lakehand::syncedEntries {

Result<QList<SyncedEntry>> of(Session &session, const DatasetName &dataset)
{
    QList<SyncedEntry> entries;
    for (const StoreRow &row : LH_TRY(session.query("SELECT s.catalog, COALESCE(c.type, s.type), COALESCE(c.options, "
                                                    "s.options), s.database_name, s.table_name, s.part "
                                                    "FROM {synced_entries} s LEFT JOIN {catalogs} c ON c.name = "
                                                    "s.catalog WHERE s.dataset = ? ORDER BY 1, 4, 5",
                                                    {dataset.toString()}))) {
        entries.append({{dataset.space, row[5].toString()},
                        {row[0].toString(), row[1].toString(), toStringMap(parseJsonObject(row[2].toString()))},
                        {row[3].toString(), row[4].toString()}});
    }
    return entries;
}

Result<> save(Session &session, const SyncedEntry &entry)
{
    LH_TRY(session.execute(
        "INSERT INTO {synced_entries} (catalog, database_name, table_name, dataset, part, type, options) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (catalog, database_name, table_name) "
        "DO UPDATE SET dataset = excluded.dataset, part = excluded.part, options = excluded.options",
        {entry.catalog.name, entry.path.database, entry.path.table, entry.dataset.whole().toString(),
         entry.dataset.name, entry.catalog.type, toJsonText(toJson(entry.catalog.options))}));
    return {};
}

} // namespace lakehand::syncedEntries
