#include "storage/jobs/Jobs.h"

#include "storage/core/Text.h"
#include "storage/core/Uri.h"
#include "storage/databases/DatabaseUrl.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/store/Store.h"

namespace lakehand {

namespace {

Result<> checkJobName(const QString &name)
{
    constexpr qsizetype lengthLimit = 200;
    static const QRegularExpression control(R"(\p{Cc})");
    if (name.trimmed().isEmpty())
        return fail(ErrorKind::Usage, Tr::tr("Give the job a name."));
    if (name.size() > lengthLimit || name.contains(control))
        return fail(ErrorKind::Usage, Tr::tr("A job's name is one line of at most %1 characters.").arg(lengthLimit));
    return {};
}

void keepPasswordOut(Job &job, const Task &task)
{
    OptionValues &values = job.options;
    const QString url = values.value(Key::connect);
    const QString cleanUrl = withoutPassword(url);
    if (job.settings.value(recordPasswordSetting) == "true"
        || (cleanUrl == url && values.value(Key::password).isEmpty()))
        return;
    values.remove(Key::password);
    values[Key::connect] = cleanUrl;
    if (values.value(Key::passwordFile).isEmpty()) {
        values[Key::askPassword] = "true";
        task.notice(Tr::tr(
            "The password was not saved, so the job will ask for it. To run it unattended, use a password file."));
    }
}

void makePathsAbsolute(OptionValues &values, const Options &options)
{
    for (const Option &option : options) {
        const Result<Uri> place = Uri::parse(values.value(option.key));
        if ((option.kind == OptionKind::File || option.kind == OptionKind::Folder) && place)
            values[option.key] = place->toDisplayString();
    }
    const QString written = values.value(Key::connect);
    if (const auto url = DatabaseUrl::parse(written); url && url->isFile() && !written.endsWith(url->database))
        values[Key::connect] = url->toDisplayString();
}

} // namespace

Jobs::Jobs(JobStorage &storage, const RuntimeContext &context)
    : m_storage(storage)
    , m_context(context)
{}

Result<Job> Jobs::save(const Job &job, const Task &task) const
{
    LH_TRY(checkJobName(job.name));
    if (job.propertySet != Job::currentPropertySet)
        LH_TRY(checkJob(job));
    const Options &options = LH_TRY(jobTools().find(job.tool))->options();
    Job stored = job;
    keepPasswordOut(stored, task);
    makePathsAbsolute(stored.options, options);
    stored.options = withoutDefaults(options, stored.options);
    return job.revision == 0 ? m_storage.create(stored) : m_storage.update(stored);
}

Result<Run> Jobs::run(const Job &job, const Task &task, const std::function<void(qint64)> &onStarted) const
{
    LH_TRY(checkJob(job));
    const JobTool *tool = LH_TRY(jobTools().find(job.tool));
    const Store &store = m_context.store;
    const qint64 id =
        LH_TRY(store.write([&](Session &session) { return runRecords::start(session, job.name, commandLineOf(job)); }));
    if (onStarted)
        onStarted(id);

    Job effective = job;
    effective.options = withDefaults(tool->options(), job.options);
    const Result<> outcome = tool->run(effective, id, m_context, task);

    const Result<Run> recorded = store.write([&](Session &session) -> Result<Run> {
        RunState state = RunState::Succeeded;
        if (!outcome)
            state = outcome.error().kind == ErrorKind::Cancelled ? RunState::Cancelled : RunState::Failed;
        LH_TRY(runRecords::finish(session, id, state, outcome ? QString() : outcome.error().message));
        return runRecords::read(session, id);
    });
    return outcome ? recorded : fail(outcome.error());
}

Result<QList<Run>> Jobs::recentRuns(const QString &job, int limit) const
{
    return m_context.store.read([&](Session &session) { return runRecords::recent(session, job, limit); });
}

Result<> Jobs::closeOrphanedRuns() const
{
    if (LH_TRY(m_context.store.read(runRecords::orphans)).isEmpty())
        return {};
    return m_context.store.write([](Session &session) -> Result<> {
        for (const qint64 id : LH_TRY(runRecords::orphans(session)))
            LH_TRY(runRecords::finish(session, id, RunState::Failed,
                                      Tr::tr("Its process ended before it finished. The old data was kept.")));
        return {};
    });
}

} // namespace lakehand
