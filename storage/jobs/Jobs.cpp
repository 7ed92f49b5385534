#include "storage/jobs/Jobs.h"

#include "storage/core/Text.h"
#include "storage/jobs/LastValues.h"
#include "storage/jobs/Rejects.h"
#include "storage/jobs/options/ImportOptions.h"
#include "storage/metadata/MetadataService.h"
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

void keepSecretsOut(Job &job, const Task &task)
{
    if (job.settings.value(recordPasswordSetting) == "true")
        return;
    job.settings.removeIf([](QMap<QString, QString>::iterator entry) { return isSecretSetting(entry.key()); });
    if (replacePasswordWithPrompt(job.options))
        task.notice(Tr::tr(
            "The password was not saved, so the job will ask for it. To run it unattended, use a password file."));
}

bool choosesOtherRows(const Job &job, const Result<Job> &saved)
{
    return saved
        && std::ranges::any_of(std::array{Key::table, Key::schema, Key::query, Key::where},
                               [&](const char *key) { return job.options.value(key) != saved->options.value(key); });
}

RunState stateAfter(const Result<QString> &outcome)
{
    if (outcome)
        return RunState::Succeeded;
    return outcome.error().kind == ErrorKind::Cancelled ? RunState::Cancelled : RunState::Failed;
}

} // namespace

Jobs::Jobs(JobStorage &storage, const RuntimeContext &context)
    : m_storage(storage)
    , m_context(context)
{}

Result<> Jobs::remove(const QString &name) const
{
    // While the provider is away, the object stays too, or its metadata would be left for good.
    LH_TRY(m_context.metadata.read(EntityId().child("job", name)));
    LH_TRY(m_storage.remove(name));
    LH_TRY(m_context.store.write([&](Session &session) { return lastValues::remove(session, name); }));
    return m_context.metadata.forget(EntityId().child("job", name));
}

Result<Job> Jobs::save(const Job &job, const Task &task) const
{
    LH_TRY(checkJobName(job.name));
    if (job.propertySet != Job::currentPropertySet)
        LH_TRY(checkJob(job));
    const Options &options = LH_TRY(jobTools().find(job.tool))->options();
    Job stored = job;
    keepSecretsOut(stored, task);
    makePathsAbsolute(stored.options, options);
    stored.options = withoutDefaults(options, stored.options);

    const Result<Job> old = m_storage.read(job.name);
    stored = LH_TRY(job.revision == 0 ? m_storage.create(stored) : m_storage.update(stored));
    // A last value belongs to one column of one job. If the data disagrees with the fresh start, the next run says so.
    if (!old || old->options.value(Key::checkColumn) != stored.options.value(Key::checkColumn))
        LH_TRY(m_context.store.write([&](Session &session) { return lastValues::remove(session, job.name); }));
    return stored;
}

Result<QString> Jobs::lastValue(const QString &name) const
{
    const Job job = LH_TRY(read(name));
    const auto reached =
        LH_TRY(m_context.store.read([&](Session &session) { return lastValues::read(session, name); }));
    return reached ? reached->value : job.options.value(Key::lastValue);
}

Result<> Jobs::setLastValue(const QString &name, const QString &value) const
{
    if (!LH_TRY(read(name)).options.contains(Key::incremental))
        return fail(ErrorKind::Failed, Tr::tr("The job \"%1\" is not incremental, so it has no last value.").arg(name));
    return m_context.store.write([&](Session &session) -> Result<> {
        if (std::ranges::contains(LH_TRY(runRecords::recent(session, name, 1)), RunState::Running, &Run::state))
            return fail(ErrorKind::Conflict, Tr::tr("The job \"%1\" is running. Wait for it to finish.").arg(name));
        return lastValues::save(session, name, {value, true});
    });
}

Result<Run> Jobs::run(const Job &job, const Task &task, const std::function<void(qint64)> &onStarted) const
{
    const Job ready = LH_TRY(readyToRun(job, m_context.connections));
    const Store &store = m_context.store;
    const qint64 id =
        LH_TRY(store.write([&](Session &session) { return runRecords::start(session, job.name, commandLineOf(job)); }));
    if (onStarted)
        onStarted(id);

    std::mutex logMutex;
    QStringList log;
    Task logged = task;
    logged.onNotice = [&](const QString &message) {
        const std::scoped_lock lock(logMutex);
        log << message;
        task.notice(message);
    };
    const qint64 rejectLimit = ready.options.value(Key::maxRejects).toLongLong();
    Rejects rejects(
        ready.options.value(Key::rejectFile, QFileInfo(store.path()).path() + QString("/rejects/run-%1.jsonl").arg(id)),
        rejectLimit);
    if (rejectLimit > 0)
        logged.onReject = std::bind_front(&Rejects::add, &rejects);

    const Result<QString> outcome = LH_TRY(jobTools().find(job.tool))->run(ready, id, m_context, logged);
    if (outcome && job.options.contains(Key::incremental) && choosesOtherRows(job, read(job.name)))
        logged.notice(Tr::tr("This run chose other rows than the saved job does, and its last value was kept. Later "
                             "runs will not come back for rows that it left out."));
    if (outcome && rejects.count() > 0)
        logged.notice(Tr::tr("Rejected %1. See %2.").arg(formatRows(rejects.count()), rejects.path()));

    const Result<> recorded = store.write([&](Session &session) -> Result<> {
        LH_TRY(runRecords::noteLog(session, id, log, rejects.count()));
        return runRecords::finish(session, id, stateAfter(outcome), outcome ? *outcome : outcome.error().message);
    });
    const QString summary = LH_TRY(outcome);
    // The work is done, and a script that took this for a failure might do it twice.
    if (!recorded)
        task.notice(recorded.error().within(Tr::tr("The run succeeded, but its history is incomplete")).message);
    Run run = store.read([&](Session &session) { return runRecords::read(session, id); }).value_or(Run{id, job.name});
    run.state = RunState::Succeeded;
    run.message = summary;
    return run;
}

Result<Verification> Jobs::verify(const Job &job, bool repairs, const Task &task) const
{
    if (job.tool != "import")
        return fail(ErrorKind::Usage, Tr::tr("Only an import job can be verified."));
    if (repairs && choosesOtherRows(job, read(job.name)))
        return fail(ErrorKind::Usage,
                    Tr::tr("These overrides choose other rows than the job does, so a repair would remove the rest."));
    return verifyImport(LH_TRY(readyToRun(job, m_context.connections)), repairs, m_context, task);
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
            LH_TRY(runRecords::finish(session, id, RunState::Failed, Tr::tr("Its process ended before it finished.")));
        return {};
    });
}

} // namespace lakehand
