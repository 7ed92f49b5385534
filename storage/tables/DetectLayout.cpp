#include "storage/tables/DetectLayout.h"

#include "storage/formats/Format.h"
#include "storage/records/PartitionPath.h"

namespace lakehand {

Result<std::optional<TableLayout>> detectLayout(const Tablespace &space, const Uri &location, const Task &task)
{
    const QList<Fragment> fragments = LH_TRY(space.splits(location, task));
    if (fragments.isEmpty())
        return std::nullopt;

    TableLayout layout{location, LH_TRY(space.formatOf(fragments.first()))};
    const bool describesItself = !LH_TRY(fileFormats().find(layout.format))->magic().isEmpty();
    for (const Fragment &fragment : fragments) {
        LH_TRY(task.checkStop());
        if (const QString format = LH_TRY(space.formatOf(fragment)); format != layout.format)
            return fail(
                ErrorKind::BadData,
                Tr::tr("%1 holds both %2 and %3 files.").arg(location.toDisplayString(), layout.format, format));
        if (!describesItself)
            continue;
        // Later files may have gained columns.
        const std::unique_ptr<Scanner> file = LH_TRY(space.scan({location, layout.format}, fragment, task));
        for (const Column &column : file->schema()) {
            if (!namesOf(layout.schema).contains(column.name))
                layout.schema << column;
        }
    }
    for (const auto &[key, value] : parsePartitionPath(location.pathTo(fragments.first().uri.parent()))) {
        layout.partitionBy << key;
        if (describesItself && !namesOf(layout.schema).contains(key))
            layout.schema.append({key});
    }
    return layout;
}

} // namespace lakehand
