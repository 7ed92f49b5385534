#include "app/cli/Command.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/jobs/Source.h"

namespace lakehand {

namespace {

Result<> importOnce(Invocation &call)
{
    const Job job = LH_TRY(withArguments({.tool = "import"}, call.words));
    LH_TRY(checkJob(job));
    reportRun(call.console, LH_TRY(LH_TRY(call.lake())->jobs().run(job, call.console.task())));
    return {};
}

Result<> listTables(Invocation &call)
{
    const QStringList tables = LH_TRY(listSource(call.arguments.values, call.console.task())).tables;
    call.console.result({{"tables", QJsonArray::fromStringList(tables)}}, tables);
    return {};
}

} // namespace

QList<Command> importCommands()
{
    return {{"import", {}, Tr::tr("Import a table or a query as a dataset."), importOnce, importOptions()},
            {"list-tables", {}, Tr::tr("List a database's tables and views."), listTables, connectionOptions()}};
}

} // namespace lakehand
