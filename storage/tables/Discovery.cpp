#include "storage/tables/Discovery.h"

#include "storage/spaces/files/FileTablespace.h"
#include "storage/tables/TableFormat.h"

namespace lakehand {

Result<QList<DiscoveredTable>> discoverTables(const Tablespace &space, const Uri &folder, const Task &task)
{
    static const QRegularExpression partitionName(R"(\A(?:[^=]+=|[\d-]+\z))");
    LH_TRY(task.checkStop());
    QList<StorageEntry> entries = LH_TRY(space.list(folder));
    if (const TableFormat *format = LH_TRY(tableFormatAt(space, folder, entries)))
        return QList<DiscoveredTable>{{folder, format->name()}};
    entries.removeIf([&](const StorageEntry &entry) {
        return space.files() && (FileTablespace::isHidden(entry.uri.name()) || entry.size == 0);
    });
    std::ranges::sort(entries, {}, [](const StorageEntry &entry) { return entry.uri.name(); });

    QList<DiscoveredTable> tables;
    bool holdsData = false;
    for (const StorageEntry &entry : std::as_const(entries)) {
        if (!space.files() && !entry.isFolder)
            tables.append({entry.uri, "plain"});
        else if (entry.isFolder && !entry.uri.name().contains(partitionName))
            tables += LH_TRY(discoverTables(space, entry.uri, task));
        else
            holdsData = true;
    }
    // A stray file, such as a README, does not make one table of a folder of tables.
    if (holdsData && tables.isEmpty())
        tables.append({folder, "plain"});
    else if (holdsData)
        task.notice(
            Tr::tr("%1 holds tables, so its own files and partitions were passed over.").arg(folder.toDisplayString()));
    return tables;
}

} // namespace lakehand
