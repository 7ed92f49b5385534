#include "storage/tables/Inspection.h"

#include "storage/spaces/TableScanner.h"
#include "storage/tables/DetectLayout.h"

namespace lakehand {

Result<Inspection> inspect(const std::shared_ptr<const Tablespace> &space, const Uri &place, qint64 rowLimit,
                           const Task &task)
{
    const std::optional<FoundTable> found = LH_TRY(detectLayout(*space, place, {}, task));
    if (!found)
        return fail(ErrorKind::NotFound, Tr::tr("%1 holds no data.").arg(place.toDisplayString()));
    const QList<Fragment> pieces = LH_TRY(space->pieces(place, task));
    Inspection inspection{describeFolder(found->layout, pieces, task),
                          totalOf(found->files, &DataFile::rows),
                          totalOf(found->files, &DataFile::size),
                          {found->layout.schema, {}}};
    TableScanner rows(space, found->layout, pieces, task);
    LH_TRY(sampleRows(rows, rowLimit, inspection.sample, task));
    return inspection;
}

} // namespace lakehand
