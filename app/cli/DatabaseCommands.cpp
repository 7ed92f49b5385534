#include "app/cli/Command.h"
#include "storage/core/Text.h"
#include "storage/databases/ConnectionOptions.h"
#include "storage/jobs/JobArguments.h"
#include "storage/jobs/Source.h"
#include "storage/jobs/options/Keys.h"
#include "storage/jobs/options/SqoopOnlyOptions.h"

namespace lakehand {

namespace {

Options databaseFlags(const Options &own)
{
    return own + connectionOptions() + sqoopOnlyOptions();
}

const Option schemaFlag{.key = Key::schema, .flags = {"--schema"}};

Result<std::unique_ptr<Connection>> openDatabase(Invocation &call, const Options &options, bool isForWriting)
{
    call.arguments = LH_TRY(parseToolArguments(options, call.words, call.console.task()));
    OptionValues values = call.arguments.values;
    if (checkName(values[Key::connect])) // Only a saved connection needs the store.
        values = LH_TRY(LH_TRY(call.lake())->connections().resolve(values));
    return connectWith(values, isForWriting, call.console.task());
}

Options listTablesFlags()
{
    Option schema = schemaFlag;
    schema.help = Tr::tr("In place of the current schema.");
    return databaseFlags(
        {schema, commandFlag("--all", OptionKind::Switch, Tr::tr("Views too, and on PostgreSQL every schema."))});
}

Result<> listTables(Invocation &call)
{
    const auto connection = LH_TRY(openDatabase(call, listTablesFlags(), false));
    const TableListing listing =
        call.arguments.isSet("--all") ? TableListing::Everything : TableListing::TablesOfSchema;
    const QStringList tables = LH_TRY(connection->listTables(listing, call.arguments.value(Key::schema)));
    call.console.result({{"tables", QJsonArray::fromStringList(tables)}}, tables);
    return {};
}

Result<> listDatabases(Invocation &call)
{
    const QStringList names = LH_TRY(LH_TRY(openDatabase(call, databaseFlags({}), false))->listDatabases());
    call.console.result({{"databases", QJsonArray::fromStringList(names)}}, names);
    return {};
}

Options evalFlags()
{
    return databaseFlags({{.key = Key::query,
                           .flags = {"--query", "-e"},
                           .kind = OptionKind::Sql,
                           .help = Tr::tr("The statement to run."),
                           .required = true}});
}

/// Sqoop's grid, which scripts cut up.
QStringList sqoopGrid(const QueryResult &result)
{
    constexpr qsizetype widestPadded = 20;
    const QList<QList<Cell>> rows = QList<QList<Cell>>{{result.names.begin(), result.names.end()}} + result.rows;
    QList<qsizetype> widths(result.names.size());
    for (const QList<Cell> &row : rows) {
        for (qsizetype i = 0; i < widths.size(); ++i)
            widths[i] = std::clamp(row[i].value_or("(null)").size(), widths[i], widestPadded);
    }
    QStringList lines;
    for (const QList<Cell> &row : rows) {
        QString &line = lines.emplace_back("| ");
        for (qsizetype i = 0; i < widths.size(); ++i)
            line += row[i].value_or("(null)").leftJustified(widths[i]) + " | ";
    }
    const QString rule(lines.first().size() - 1, '-');
    return QStringList{rule, lines.first(), rule} + lines.mid(1) + QStringList{rule};
}

Result<> evaluate(Invocation &call)
{
    const auto connection = LH_TRY(openDatabase(call, evalFlags(), true));
    const QueryResult result = LH_TRY(connection->evaluate(call.arguments.value(Key::query)));
    if (result.names.isEmpty())
        call.console.result({{"changed_rows", result.changedRows}},
                            {Tr::tr("Changed %1.").arg(formatRows(std::max<qint64>(result.changedRows, 0)))});
    else
        call.console.result({{"columns", QJsonArray::fromStringList(result.names)}, {"rows", rowsToJson(result.rows)}},
                            sqoopGrid(result));
    return {};
}

} // namespace

QList<Command> databaseCommands()
{
    return {{"eval", {}, Tr::tr("Run one SQL statement, and commit it."), evaluate, evalFlags()},
            {"list-tables", {}, Tr::tr("List a database's tables."), listTables, listTablesFlags()},
            {"list-databases", {}, Tr::tr("List a server's databases."), listDatabases, databaseFlags({})}};
}

} // namespace lakehand
