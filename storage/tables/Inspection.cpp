#include "storage/tables/Inspection.h"

#include "storage/spaces/TableScanner.h"
#include "storage/tables/DetectLayout.h"

namespace lakehand {

namespace {

Result<FoundTable> requireTable(const OpenTable &table, const Uri &place, const Task &task)
{
    if (const std::optional<FoundTable> found = LH_TRY(detectLayout(table, place, {}, task)))
        return *found;
    return fail(ErrorKind::NotFound, Tr::tr("%1 holds no data.").arg(place.toDisplayString()));
}

} // namespace

Result<Inspection> inspect(const std::shared_ptr<const Tablespace> &space, const Uri &place, qint64 rowLimit,
                           const Task &task)
{
    const OpenTable table = LH_TRY(OpenTable::open(space, place, task));
    const FoundTable found = LH_TRY(requireTable(table, place, task));
    const QList<Fragment> pieces = LH_TRY(table.space->pieces(place, task));
    Inspection inspection{table.snapshot ? table.snapshot->table : describeFolder(found.layout, pieces, task),
                          totalOf(found.files, &DataFile::rows),
                          totalOf(found.files, &DataFile::size),
                          {found.layout.schema, {}}};
    if (table.snapshot && table.snapshot->obstacle) {
        task.notice(*table.snapshot->obstacle);
    } else if (rowLimit > 0) {
        TableScanner rows(table.space, found.layout, pieces, task);
        LH_TRY(sampleRows(rows, rowLimit, inspection.sample, task));
        table.warnOfPartialRows(task);
    }
    return inspection;
}

Result<TableDescription> describeTable(const std::shared_ptr<const Tablespace> &space, const Uri &place,
                                       const Task &task)
{
    const OpenTable table = LH_TRY(OpenTable::open(space, place, task));
    if (table.snapshot)
        return table.snapshot->table;
    const TableLayout layout = LH_TRY(requireTable(table, place, task)).layout;
    return describeFolder(layout, LH_TRY(space->pieces(place, task)), task);
}

} // namespace lakehand
