#include "storage/spaces/Browsing.h"

#include "storage/spaces/files/FileTablespace.h"

namespace lakehand {

Result<QList<StorageEntry>> browse(const Tablespace &space, const Uri &place)
{
    QList<StorageEntry> entries = LH_TRY(space.list(place));
    entries.removeIf(
        [&](const StorageEntry &entry) { return space.files() && FileTablespace::isHidden(entry.uri.name()); });
    std::ranges::sort(entries, {},
                      [](const StorageEntry &entry) { return std::pair(!entry.isFolder, entry.uri.name()); });
    return entries;
}

} // namespace lakehand
