#include "storage/tables/Inspection.h"

#include "storage/spaces/TableScanner.h"
#include "storage/tables/DetectLayout.h"

namespace lakehand {

Result<Inspection> inspect(const std::shared_ptr<const Tablespace> &space, const Uri &place, qint64 rowLimit,
                           const Task &task)
{
    const OpenTable table = LH_TRY(OpenTable::open(space, place, task));
    const FoundTable found = LH_TRY(requireLayout(table, place, {.mayGuess = true}, task));
    const QList<Fragment> pieces = LH_TRY(table.space->pieces(place, task));
    Inspection inspection{table.snapshot ? table.snapshot->table : describeFolder(found.layout, pieces),
                          totalOf(found.files, &DataFile::rows),
                          totalOf(found.files, &DataFile::size),
                          {found.layout.schema, {}}};
    for (const QString &folder : inspection.table.strayFolders())
        task.notice(Tr::tr("The folder \"%1\" does not give one value for each of %2, so it is no partition.")
                        .arg(folder, found.layout.partitionBy.join(", ")));
    if (table.snapshot && table.snapshot->obstacle) {
        task.notice(*table.snapshot->obstacle);
    } else if (rowLimit > 0) {
        TableScanner rows(table.space, found.layout, pieces, task);
        LH_TRY(sampleRows(rows, rowLimit, inspection.sample, task));
    }
    return inspection;
}

} // namespace lakehand
