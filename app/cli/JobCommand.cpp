#include "app/cli/Command.h"

namespace lakehand {

namespace {

QJsonObject jobToJson(const Job &job)
{
    return {{"name", job.name},
            {"tool", job.tool},
            {"revision", job.revision},
            {"property_set", job.propertySet},
            {"options", toJson(visibleOptions(job))},
            {"command", commandLineOf(job)}};
}

Result<> createJob(Invocation &call, const QString &name)
{
    const QStringList &tail = call.arguments.tail;
    if (tail.isEmpty())
        return fail(ErrorKind::Usage, Tr::tr("Say what the job runs: lakehand job --create NAME -- import FLAGS"));
    const Job job = LH_TRY(withArguments({name, tail.first(), {}, call.arguments.settings}, tail.mid(1)));
    LH_TRY(checkJob(job));
    const Job saved = LH_TRY(LH_TRY(call.lake())->jobs().save(job, call.console.task()));
    call.console.result(jobToJson(saved), {});
    return {};
}

Result<> executeJob(Invocation &call, const QString &name)
{
    const Jobs &jobs = LH_TRY(call.lake())->jobs();
    Job job = LH_TRY(jobs.read(name));
    job.settings.insert(call.arguments.settings);
    reportRun(call.console, LH_TRY(jobs.run(LH_TRY(withArguments(job, call.arguments.tail)), call.console.task())));
    return {};
}

// Scripts parse the text of --list and --show, so it is Sqoop's and is not translated.

Result<> listJobs(Invocation &call, const QString & /*name*/)
{
    const QStringList names = LH_TRY(LH_TRY(call.lake())->jobs().list());
    QStringList lines{"Available jobs:"};
    for (const QString &name : names)
        lines << "  " + name;
    call.console.result({{"jobs", QJsonArray::fromStringList(names)}}, lines);
    return {};
}

Result<> showJob(Invocation &call, const QString &name)
{
    const Job job = LH_TRY(LH_TRY(call.lake())->jobs().read(name));
    QStringList lines{"Job: " + job.name, "Tool: " + job.tool, "Options:", QString(28, '-')};
    for (const auto &[key, value] : visibleOptions(job).asKeyValueRange())
        lines << key + " = " + value;
    call.console.result(jobToJson(job), lines);
    return {};
}

Result<> deleteJob(Invocation &call, const QString &name)
{
    const Result<> removed = LH_TRY(call.lake())->jobs().remove(name);
    // As in Sqoop, a missing job is reported but is no failure: scripts delete a job before they create it.
    if (!removed && removed.error().kind != ErrorKind::NotFound)
        return removed;
    if (!removed)
        call.console.message(removed.error().message);
    call.console.result({{"name", name}, {"deleted", removed.has_value()}}, {});
    return {};
}

Result<> manageJobs(Invocation &call)
{
    QMap<QString, Result<> (*)(Invocation &, const QString &)> actions{{"--create", createJob},
                                                                       {"--exec", executeJob},
                                                                       {"--list", listJobs},
                                                                       {"--show", showJob},
                                                                       {"--delete", deleteJob}};
    for (const QString &flag : actions.keys()) {
        if (flag == "--list" ? !call.arguments.isSet(flag) : !call.arguments.values.contains(flag))
            actions.remove(flag);
    }
    if (actions.size() != 1)
        return fail(ErrorKind::Usage, Tr::tr("Give one of --create, --exec, --list, --show and --delete."));
    return actions.first()(call, call.arguments.value(actions.firstKey()));
}

} // namespace

QList<Command> jobCommands()
{
    return {
        {"job",
         {},
         Tr::tr("Save, run, list, show or delete jobs."),
         manageJobs,
         {commandFlag("--create", OptionKind::Text, Tr::tr("Save a job without running it."), "NAME -- import FLAGS"),
          commandFlag("--exec", OptionKind::Text, Tr::tr("Run a job. Flags given here are for this run only."),
                      "NAME [-- FLAGS]"),
          commandFlag("--list", OptionKind::Switch, Tr::tr("List the saved jobs.")),
          commandFlag("--show", OptionKind::Text, Tr::tr("Show a job's options."), "NAME"),
          commandFlag("--delete", OptionKind::Text, Tr::tr("Delete a job. Its dataset stays."), "NAME")}}};
}

} // namespace lakehand
