#include "storage/jobs/import/DatasetWriter.h"

#include "storage/commits/Commits.h"
#include "storage/datasets/Admin.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/formats/text/TextDialect.h"
#include "storage/jobs/import/Evolution.h"
#include "storage/store/Store.h"
#include "storage/tables/DetectLayout.h"

namespace lakehand {

DatasetWriter::DatasetWriter(const RuntimeContext &context, const Task &task)
    : m_context(context)
    , m_task(task)
{
    // A bad row in the old files is damage, and must not be set aside and then lost in a rewrite.
    m_task.onReject = {};
}

Result<std::unique_ptr<DatasetWriter>> DatasetWriter::open(const Dataset &target, WriteMode mode,
                                                           const RuntimeContext &context, const Task &task)
{
    const Uri &location = target.layout.location;
    std::unique_ptr<DatasetWriter> writer(new DatasetWriter(context, task));
    writer->m_dataset = target;
    writer->m_commit = LH_TRY(context.commits.begin(location, mode, task));
    if (mode == WriteMode::Replace || !LH_TRY(writer->commit().space().exists(location)))
        return writer;
    if (mode == WriteMode::Create) {
        return fail(
            ErrorKind::Conflict,
            Tr::tr("%1 already exists. Replace it with --delete-target-dir, or add to it with --append or --merge-key.")
                .arg(location.toDisplayString()));
    }
    LH_TRY(writer->meetOldData());
    return writer;
}

Result<> DatasetWriter::meetOldData()
{
    const Uri location = layout().location;
    m_old = LH_TRY(commit().space().splits(location, m_task));
    m_firstNumber = nextFileNumber();
    if (m_old.isEmpty())
        return {};
    const auto known =
        LH_TRY(m_context.store.read([&](Session &session) { return datasetRecords::at(session, location); }));
    const std::optional<TableLayout> existing =
        known ? known->layout : LH_TRY(detectLayout(commit().space(), location, m_task));
    m_dataset.layout = LH_TRY(evolvedLayout(existing.value_or(layout()), layout()));
    if (known && layout().schema.size() > known->layout.schema.size()) {
        m_task.notice(Tr::tr("The dataset gains columns, which are NULL in its older rows: %1.")
                          .arg(namesOf(layout().schema.mid(known->layout.schema.size())).join(", ")));
    }
    return {};
}

int DatasetWriter::nextFileNumber() const
{
    static const QRegularExpression numbered(R"((?:\A|/)part-(?:[mr]-)?(\d{1,9})[^/]*\z)");
    int next = 0;
    const auto passBeyond = [&](const QString &path) {
        if (const QRegularExpressionMatch match = numbered.match(path); match.hasMatch())
            next = std::max(next, match.captured(1).toInt() + 1);
    };
    for (const Fragment &fragment : m_old)
        passBeyond(pathOf(fragment));
    for (const DataFile &file : m_added)
        passBeyond(file.path);
    return next;
}

Result<> DatasetWriter::write(int writer, int writers, const std::function<Result<Batch>()> &next)
{
    return writeAs({m_firstNumber + writer, writers, writer == 0 && !hasOldData()}, next);
}

Result<> DatasetWriter::writeAs(const AppendSlot &slot, const std::function<Result<Batch>()> &next)
{
    const auto appender = LH_TRY(commit().space().append(commit().staging(), layout(), slot));
    while (const Batch batch = LH_TRY(next()))
        LH_TRY(appender->append(batch));
    LH_TRY(appender->close());
    const std::scoped_lock lock(m_mutex);
    m_added += appender->files();
    m_findings.insert(appender->findings());
    return {};
}

Result<std::unique_ptr<Scanner>> DatasetWriter::scan(const Fragment &fragment) const
{
    LH_TRY(m_task.checkStop());
    return commit().space().scan(layout(), fragment, m_task);
}

Result<> DatasetWriter::scanOldRows(const std::function<Result<>(const Batch &)> &visit) const
{
    for (const Fragment &fragment : m_old) {
        const std::unique_ptr<Scanner> rows = LH_TRY(scan(fragment));
        while (const Batch batch = LH_TRY(rows->next()))
            LH_TRY(visit(batch));
    }
    return {};
}

Result<bool> DatasetWriter::holdsAny(const Fragment &fragment, const RowTest &test) const
{
    const std::unique_ptr<Scanner> rows = LH_TRY(scan(fragment));
    while (const Batch batch = LH_TRY(rows->next())) {
        LH_TRY(m_task.checkStop());
        for (qint64 row = 0; row < rowsIn(batch); ++row) {
            if (LH_TRY(test(batch, row)))
                return true;
        }
    }
    return false;
}

Result<> DatasetWriter::removeOldRows(const RowTest &isRemoved)
{
    QList<Fragment> touched;
    for (const Fragment &fragment : std::as_const(m_old)) {
        if (LH_TRY(holdsAny(fragment, isRemoved))) {
            touched << fragment;
            m_superseded << pathOf(fragment);
        }
    }

    std::unique_ptr<Scanner> rows;
    return writeAs({nextFileNumber()}, [&]() -> Result<Batch> {
        while (rows || !touched.isEmpty()) {
            LH_TRY(m_task.checkStop());
            if (!rows)
                rows = LH_TRY(scan(touched.takeFirst()));
            const Batch batch = LH_TRY(rows->next());
            if (!batch)
                rows.reset();
            if (Batch kept = LH_TRY(
                    filterRows(batch, [&](qint64 row) { return isRemoved(batch, row).transform(std::logical_not()); })))
                return kept;
        }
        return nullptr;
    });
}

void DatasetWriter::replaceWrittenPartitions()
{
    QSet<QString> folders;
    for (const DataFile &file : std::as_const(m_added))
        folders << file.path.section('/', 0, -2);
    for (const Fragment &fragment : std::as_const(m_old)) {
        if (folders.contains(pathOf(fragment).section('/', 0, -2)))
            m_superseded << pathOf(fragment);
    }
}

Result<QList<DataFile>> DatasetWriter::keptFiles() const
{
    QHash<QString, DataFile> recorded;
    for (const DataFile &file : LH_TRY(m_context.admin.files(m_dataset.name)))
        recorded.insert(file.path, file);

    QList<DataFile> kept;
    for (const Fragment &fragment : m_old) {
        const QString path = pathOf(fragment);
        if (m_superseded.contains(path))
            continue;
        if (const auto known = recorded.constFind(path);
            known != recorded.constEnd() && known->size == fragment.length) {
            kept << *known;
            continue;
        }
        // Another program wrote it.
        const std::unique_ptr<Scanner> rows = LH_TRY(scan(fragment));
        kept.append({path, fragment.length, rows->rowCount().value_or(0)});
        while (const Batch batch = rows->rowCount() ? nullptr : LH_TRY(rows->next()))
            kept.last().rows += rowsIn(batch);
    }
    return kept;
}

Result<> DatasetWriter::publish(ImportOutcome outcome)
{
    outcome.dataset = m_dataset;
    outcome.dataset.layout.formatOptions.insert(m_findings);
    outcome.files = LH_TRY(keptFiles()) + m_added;
    for (const DataFile &file : std::as_const(m_added))
        outcome.size += file.size;
    LH_TRY(m_commit->publish(ImportRecorder(m_context.store, m_context.metadata), toJson(outcome), m_superseded));
    if (m_findings.contains(TextOption::hasQuoting) && TextDialect(layout().formatOptions).quotesAsCsv)
        m_task.notice(Tr::tr(
            "Some values would have been ambiguous, so they are quoted as in CSV. `lakehand export` reads them back."));
    return {};
}

} // namespace lakehand
