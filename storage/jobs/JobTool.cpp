#include "storage/jobs/JobTool.h"

#include "storage/core/Arguments.h"
#include "storage/core/Text.h"
#include "storage/databases/DatabaseUrl.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/jobs/ImportTool.h"

namespace lakehand {

namespace {

QString maskedSetting(const QString &key, const QString &value)
{
    static const QRegularExpression secretKey(R"((password|secret|token|\bkey)(\.key)?\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    return key.contains(secretKey) && key != recordPasswordSetting ? "********" : value;
}

} // namespace

Registry<JobTool> &jobTools()
{
    static Registry<JobTool> tools(Tr::tr("A job cannot run \"%1\". It can run: %2."), {importTool()});
    return tools;
}

QList<Problem> problemsOf(const Job &job)
{
    if (job.propertySet > Job::currentPropertySet)
        return {{job.name, Tr::tr("This job was saved by a newer Lakehand. Use that one to run or change it.")}};
    const Result<const JobTool *> tool = jobTools().find(job.tool);
    if (!tool)
        return {{job.name, tool.error().message}};
    const Options &options = (*tool)->options();
    return findProblems(options, job.options) + (*tool)->conflicts(withDefaults(options, job.options));
}

Result<> checkJob(const Job &job)
{
    return refuseProblems(LH_TRY(jobTools().find(job.tool))->options(), problemsOf(job));
}

Result<Job> withArguments(Job job, const QStringList &words)
{
    const Options &options = LH_TRY(jobTools().find(job.tool))->options();
    Arguments arguments = LH_TRY(parseArguments(options, words));
    // Sqoop put a connector's own flags, such as --schema, after a second --.
    const Arguments connector = LH_TRY(parseArguments(options, arguments.tail));
    if (!arguments.positional.isEmpty() || !connector.positional.isEmpty() || !connector.tail.isEmpty()) {
        // The word is not echoed, since a password after -P is a likely one.
        return fail(ErrorKind::Usage,
                    Tr::tr("There is a word that belongs to no option. Quote values that hold spaces, "
                           "and give none after a switch such as -P."));
    }
    arguments.values.insert(connector.values);
    if (std::ranges::any_of(passwordKeys(), [&](const QString &key) { return arguments.values.contains(key); }))
        job.options.removeIf([](OptionValues::iterator entry) { return passwordKeys().contains(entry.key()); });
    job.options.insert(arguments.values);
    job.options = withoutDefaults(options, job.options);
    job.settings.insert(arguments.settings);
    return job;
}

QString commandLineOf(const Job &job)
{
    QStringList words{"lakehand", job.tool};
    for (const auto &[key, value] : job.settings.asKeyValueRange())
        words << "-D" << key + '=' + maskedSetting(key, value);
    OptionValues values = job.options;
    values[Key::connect] = withoutPassword(values[Key::connect]);
    if (const Result<const JobTool *> tool = jobTools().find(job.tool))
        words << toArguments((*tool)->options(), values);
    std::ranges::transform(words, words.begin(), shellQuote);
    return words.join(' ');
}

OptionValues visibleOptions(const Job &job)
{
    const Result<const JobTool *> tool = jobTools().find(job.tool);
    OptionValues values = tool ? withDefaults((*tool)->options(), job.options) : job.options;
    if (values.contains(Key::connect))
        values[Key::connect] = withoutPassword(values[Key::connect]);
    if (values.contains(Key::password))
        values[Key::password] = "********";
    for (const auto &[key, value] : job.settings.asKeyValueRange())
        values.insert(key, maskedSetting(key, value));
    return values;
}

} // namespace lakehand
