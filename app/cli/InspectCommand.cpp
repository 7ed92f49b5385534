#include "app/cli/DatasetOutput.h"
#include "storage/core/Text.h"
#include "storage/records/TypeNames.h"
#include "storage/tables/Inspection.h"

namespace lakehand {

namespace {

Result<> inspectPlace(Invocation &call)
{
    const Uri place = LH_TRY(Uri::parse(call.arguments.positional.first()));
    const auto space = LH_TRY(LH_TRY(call.lake())->spaces().openFor(place));
    const Inspection found =
        LH_TRY(inspect(space, place, call.arguments.value("--limit").toInt(), call.console.task()));
    const TableLayout &layout = found.table.layout;

    QJsonArray columns;
    for (const Column &column : layout.schema)
        columns.append(QJsonObject{{"name", column.name}, {"type", hiveTypeName(column.type)}});
    QJsonArray partitions;
    for (const Partition &partition : found.table.partitions)
        partitions.append(
            QJsonObject{{"path", partition.path}, {"values", QJsonArray::fromStringList(partition.values)}});
    const QJsonObject json{{"format", layout.format},
                           {"table_type", "plain"},
                           {"columns", columns},
                           {"partition_fields", QJsonArray::fromStringList(layout.partitionBy)},
                           {"partitions", partitions},
                           {"row_count", countToJson(found.rowCount)},
                           {"size", countToJson(found.size)},
                           {"format_options", toJson(layout.formatOptions)},
                           {"rows", rowsToJson(found.sample.rows)}};

    QList<QStringList> facts{{Tr::tr("Format"), layout.format},
                             {Tr::tr("Rows"), formatCount(found.rowCount)},
                             {Tr::tr("Size"), formatBytes(found.size)}};
    if (!layout.partitionBy.isEmpty())
        facts.append({Tr::tr("Partitions"),
                      Tr::tr("%1, by %2").arg(formatCount(partitions.size()), layout.partitionBy.join(", "))});
    QStringList lines = Console::table(facts) + QStringList{QString()} + columnLines(layout.schema);
    if (!found.sample.rows.isEmpty())
        lines << QString() << rowLines(found.sample);
    call.console.result(json, lines);
    return {};
}

} // namespace

QList<Command> inspectCommands()
{
    return {{"inspect",
             "URI",
             Tr::tr("Look at a file, a folder or a table, and at its first rows."),
             inspectPlace,
             {limitFlag(5)}}};
}

} // namespace lakehand
