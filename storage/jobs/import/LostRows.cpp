#include "storage/jobs/import/LostRows.h"

#include "storage/core/Text.h"
#include "storage/datasets/PartNumber.h"
#include "storage/jobs/LastValues.h"
#include "storage/jobs/options/Keys.h"
#include "storage/records/ValueText.h"
#include "storage/store/Store.h"

namespace lakehand {

namespace {

/// Whether the job goes on from its own last run into this place, and nobody has said where the data ends since.
Result<bool> goesOnInPlace(const Job &job, const Uri &location, Session &session)
{
    const std::optional<LastValue> last = LH_TRY(lastValues::read(session, job.name));
    return last && !last->isSetByHand && !last->startsOver
        && LH_TRY(lastValues::locationOf(session, job.name)) == location.toString();
}

/// Files that have taken the place of the missing ones, as after another program's compaction, make up for them.
Result<bool> folderLacksRows(const Dataset &known, const DatasetWriter &writer, const Admin &admin, const Task &task)
{
    QHash<QString, qint64> unrecorded;
    for (const DataFile &file : writer.oldFiles())
        unrecorded.insert(file.path, file.size);
    qint64 lacking = 0;
    for (const DataFile &file : LH_TRY(admin.files(known.name))) {
        if (unrecorded.value(file.path) == file.size)
            unrecorded.remove(file.path);
        else if (partNumberOf(file.path) >= 0) // Any other is not the job's.
            lacking += std::abs(file.rows);
    }
    const Tablespace &space = writer.commit().space();
    for (auto file = unrecorded.cbegin(); lacking > 0 && file != unrecorded.cend(); ++file) {
        const Fragment piece{"file", known.layout.location / file.key(), file.value()};
        const auto count = [&](const auto &rows) { return countRows(*rows, task); };
        lacking -= space.scan(known.layout, piece, task).and_then(count).value_or(0);
        LH_TRY(task.checkStop());
    }
    return lacking > 0;
}

Result<bool> tableLacksRows(const Dataset &known, const DatasetWriter &writer, const Task &task)
{
    if (known.rowCount == 0 || !writer.hasOldData())
        return known.rowCount != 0;
    const Tablespace &space = writer.commit().space();
    const QList<Fragment> pieces = LH_TRY(space.pieces(known.layout.location, task));
    const std::unique_ptr<Scanner> rows = LH_TRY(space.scan(known.layout, pieces.first(), task));
    // HBase cannot count without reading every row, and others may delete from a table that was registered.
    if (space.replacesByKey() || known.isOthersToChange() || known.rowCount < 0)
        return LH_TRY(rows->next()) == nullptr;
    return LH_TRY(countRows(*rows, task)) < known.rowCount;
}

} // namespace

Result<> requireNoLostRows(const Job &job, const DatasetWriter &writer, const RuntimeContext &context, const Task &task)
{
    const Uri &location = writer.layout().location;
    const std::optional<Dataset> known = LH_TRY(context.admin.datasetAt(location));
    if (!known || job.name.isEmpty() || job.lastValueOverride || writer.commit().staging().mode != WriteMode::Update
        || !LH_TRY(context.store.read([&](Session &session) { return goesOnInPlace(job, location, session); })))
        return {};
    const Task quiet{.stop = task.stop};
    bool lacksRows = false;
    if (!writer.commit().space().files()) {
        lacksRows = LH_TRY(tableLacksRows(*known, writer, quiet));
    } else if (!isGiven(job.options, Key::targetDir) && !isGiven(job.options, Key::warehouseDir)
               && !known->isOthersToChange()) {
        // Scripts take files away from a folder that they named.
        lacksRows = LH_TRY(folderLacksRows(*known, writer, context.admin, quiet));
    }
    if (!lacksRows)
        return {};
    return fail(ErrorKind::Conflict,
                Tr::tr("Something else has deleted rows from %1, and this job would not bring them again. To get them "
                       "back, run `lakehand job %2`. If they are meant to be gone, run `lakehand dataset refresh %3`.")
                    .arg(location.toDisplayString(), jobFlag("--reset-last-value", job.name),
                         shellQuote(known->name.toString())));
}

} // namespace lakehand
