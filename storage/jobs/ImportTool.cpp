#include "storage/jobs/ImportTool.h"

#include "storage/commits/Commits.h"
#include "storage/core/Text.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/jobs/ImportRecorder.h"
#include "storage/jobs/ImportTarget.h"
#include "storage/jobs/Source.h"
#include "storage/store/Store.h"
#include "storage/sync/SyncTool.h"

namespace lakehand {

namespace {

Result<QList<DataFile>> stageRows(Extract &source, int splits, const TableLayout &layout, const Commit &commit,
                                  const Task &task)
{
    const QString stage = Tr::tr("Reading");
    std::mutex mutex;
    qint64 rows = 0;
    QList<DataFile> files;
    task.report({stage, 0, source.estimatedRows()});
    LH_TRY(source.read(
        [&](int split, Scanner &scanner, const Task &worker) -> Result<> {
            const auto appender = LH_TRY(commit.space().append(commit.staging(), layout, split, splits));
            while (const Batch batch = LH_TRY(scanner.next())) {
                LH_TRY(worker.checkStop());
                LH_TRY(appender->append(batch));
                const std::scoped_lock lock(mutex);
                rows += rowsIn(batch);
                worker.report({stage, rows, source.estimatedRows()});
            }
            LH_TRY(appender->close());
            const std::scoped_lock lock(mutex);
            files += appender->files();
            return {};
        },
        task));
    task.report({Tr::tr("Publishing"), rows, rows});
    return files;
}

/// Returns the location that was written.
Result<Uri> importRows(const Job &job, qint64 runId, const RuntimeContext &context, const Task &task)
{
    const OptionValues &values = job.options;
    const DatabaseUrl url = LH_TRY(signedInUrl(values, task));
    task.report({Tr::tr("Connecting")});
    Extract source = LH_TRY(Extract::prepare(url, LH_TRY(selectionOf(values)), task));
    const Dataset target = LH_TRY(importTarget(values, source, context));
    const Uri &location = target.layout.location;

    const WriteMode mode = values[Key::replace] == "true" ? WriteMode::Replace : WriteMode::Create;
    const std::unique_ptr<Commit> commit = LH_TRY(context.commits.begin(location, mode, task));
    if (mode == WriteMode::Create && LH_TRY(commit->space().exists(location))) {
        return fail(ErrorKind::Conflict,
                    Tr::tr("%1 already exists. To replace it, add --delete-target-dir (\"Replace existing data\").")
                        .arg(location.toDisplayString()));
    }

    const int splits = LH_TRY(source.split(values[Key::readers].toInt(), values[Key::splitBy]));
    const QList<DataFile> files = LH_TRY(stageRows(source, splits, target.layout, *commit, task));
    const Relation &relation = source.relation();
    const QString origin = url.toDisplayString() + (relation.name.isEmpty() ? QString() : '#' + relation.name);
    LH_TRY(commit->publish(ImportRecorder(context.store, context.metadata),
                           toJson(ImportOutcome{runId, job.name, origin, relation.comment, target, files})));
    return location;
}

Result<> syncImported(const DatasetName &name, const CatalogSpec &catalog, const RuntimeContext &context,
                      const Task &task)
{
    // Progress here counts steps, and must not be taken for rows.
    Task quiet = task;
    quiet.onProgress = {};
    const SyncPlan plan = LH_TRY(context.sync.sync({name}, catalog, quiet));
    std::ranges::for_each(plan.warnings, [&](const QString &warning) { task.notice(warning); });
    task.notice(Tr::tr("%1 is in sync in the catalog \"%2\".").arg(plan.path.toString(), catalog.name));
    return {};
}

class ImportTool : public JobTool
{
public:
    QString name() const override { return "import"; }
    const Options &options() const override { return importOptions(); }
    QList<Problem> conflicts(const OptionValues &values) const override { return importConflicts(values); }

    Result<> run(const Job &job, qint64 runId, const RuntimeContext &context, const Task &task) const override
    {
        QList<CatalogSpec> catalogs;
        for (const QString &name : splitList(job.options[Key::syncTo]))
            catalogs << LH_TRY(context.catalogs.named(name));

        const QString what = job.options[Key::table].isEmpty()
            ? Tr::tr("Cannot import the query")
            : Tr::tr("Cannot import %1").arg(job.options[Key::table]);
        const Uri location = LH_TRY(within(what, importRows(job, runId, context, task)));
        const auto dataset =
            LH_TRY(context.store.read([&](Session &session) { return datasetRecords::at(session, location); }));

        // One catalog's failure does not keep the others stale.
        QStringList failures;
        for (const CatalogSpec &catalog : catalogs) {
            if (const Result<> synced = syncImported(dataset.value_or(Dataset{}).name, catalog, context, task); !synced)
                failures << Tr::tr("The rows were imported, but the sync to \"%1\" failed: %2")
                                .arg(catalog.name, synced.error().message);
        }
        return failures.isEmpty() ? Result<>() : fail(ErrorKind::Failed, failures.join('\n'));
    }
};

} // namespace

std::shared_ptr<const JobTool> importTool()
{
    return std::make_shared<ImportTool>();
}

} // namespace lakehand
