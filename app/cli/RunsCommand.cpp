#include "app/cli/Command.h"
#include "storage/core/Text.h"

namespace lakehand {

namespace {

Result<> listRuns(Invocation &call)
{
    const QList<Run> runs =
        LH_TRY(LH_TRY(call.lake())
                   ->jobs()
                   .recentRuns(call.arguments.positional.value(0), call.arguments.value("--limit").toInt()));
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("JOB"), Tr::tr("STATE"), Tr::tr("STARTED"), Tr::tr("TOOK"),
                             Tr::tr("ROWS"), Tr::tr("RESULT")}};
    for (const Run &run : runs) {
        rows.append({QString::number(run.id), run.job.isEmpty() ? "-" : run.job, runStateTitle(run.state),
                     formatInstant(run.startedAt), formatDuration(run.duration()), formatCount(run.rows),
                     run.message.isEmpty() ? run.dataset : run.message});
    }
    call.console.result({{"runs", toJsonArray(runs)}}, Console::table(rows));
    return {};
}

Result<> recoverWrites(Invocation &call)
{
    const bool abandons = call.arguments.isSet("--abandon");
    if (abandons)
        LH_TRY(
            call.console.confirm(Tr::tr("This forgets each interrupted write that cannot be finished or undone now.")));
    LH_TRY(LH_TRY(call.lake())->recover(call.console.task(), abandons));
    call.console.result({}, {});
    return {};
}

} // namespace

QList<Command> runsCommands()
{
    return {{"runs", "[JOB]", Tr::tr("List recent runs, newest first."), listRuns, {limitFlag(50)}},
            {"recover",
             {},
             Tr::tr("Finish or undo interrupted writes. Every command does this first."),
             recoverWrites,
             {commandFlag("--abandon", OptionKind::Switch,
                          Tr::tr("Give up those whose storage or staged files are gone for good."))}}};
}

} // namespace lakehand
