#include "app/cli/Command.h"

namespace lakehand {

Result<const Lake *> Invocation::lake()
{
    if (!m_lake)
        m_lake = LH_TRY(Lake::open(config, console.task()));
    return m_lake.get();
}

Option commandFlag(const QString &flag, OptionKind kind, const QString &help, const QString &valueName)
{
    return {.key = flag, .flags = {flag}, .kind = kind, .help = help, .valueName = valueName};
}

Option limitFlag(int defaultLimit)
{
    Option limit = commandFlag("--limit", OptionKind::Number, Tr::tr("The most to show."));
    limit.defaultValue = QString::number(defaultLimit);
    limit.maximum = 1'000'000;
    return limit;
}

Option optionFlag(const QString &help)
{
    return commandFlag("--option", OptionKind::Lines, help, "KEY=VALUE");
}

Result<OptionValues> optionFlagValues(const Arguments &arguments)
{
    return parseAssignmentLines(arguments.value("--option"));
}

void reportRun(Console &console, const Run &run)
{
    console.result(toJson(run), {run.message});
}

} // namespace lakehand
