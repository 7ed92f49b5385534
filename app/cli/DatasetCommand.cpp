#include "app/cli/Command.h"
#include "storage/core/Text.h"
#include "storage/records/TypeNames.h"

namespace lakehand {

namespace {

Result<DatasetName> datasetOperand(const Invocation &call)
{
    return DatasetName::parse(call.arguments.positional.first());
}

QJsonObject datasetSummary(const Dataset &dataset)
{
    return {{"name", dataset.name.toString()},
            {"entity", dataset.name.entity().toString()},
            {"location", dataset.layout.location.toString()},
            {"format", dataset.layout.format},
            {"external", dataset.isExternal},
            {"partition_fields", QJsonArray::fromStringList(dataset.layout.partitionBy)},
            {"row_count", dataset.rowCount},
            {"size", dataset.size},
            {"created_at", formatInstant(dataset.createdAt)},
            {"updated_at", formatInstant(dataset.updatedAt)}};
}

Result<> listDatasets(Invocation &call)
{
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("DATASET"), Tr::tr("ROWS"), Tr::tr("SIZE"), Tr::tr("UPDATED"), Tr::tr("LOCATION")}};
    for (const Dataset &dataset : LH_TRY(LH_TRY(call.lake())->admin().datasets())) {
        json.append(datasetSummary(dataset));
        rows.append({dataset.name.toString(), formatCount(dataset.rowCount), formatBytes(dataset.size),
                     formatInstant(dataset.updatedAt), dataset.layout.location.toDisplayString()});
    }
    call.console.result({{"datasets", json}}, Console::table(rows));
    return {};
}

Result<> showDataset(Invocation &call)
{
    const DatasetName name = LH_TRY(datasetOperand(call));
    const Admin &admin = LH_TRY(call.lake())->admin();
    const Dataset dataset = LH_TRY(admin.dataset(name));
    const QList<DataFile> files = LH_TRY(admin.files(name));
    QJsonObject json = datasetSummary(dataset);
    json["columns"] = describeColumns(dataset.layout.schema);
    json["files"] = toJsonArray(files);

    const QStringList facts = Console::table({{Tr::tr("Dataset"), name.toString()},
                                              {Tr::tr("Location"), dataset.layout.location.toDisplayString()},
                                              {Tr::tr("Format"), dataset.layout.format},
                                              {Tr::tr("Partitioned by"), dataset.layout.partitionBy.join(", ")},
                                              {Tr::tr("Rows"), formatCount(dataset.rowCount)},
                                              {Tr::tr("Files"), formatCount(files.size())},
                                              {Tr::tr("Size"), formatBytes(dataset.size)},
                                              {Tr::tr("Updated"), formatInstant(dataset.updatedAt)}});
    QList<QStringList> columns{{Tr::tr("COLUMN"), Tr::tr("TYPE"), Tr::tr("SOURCE TYPE"), Tr::tr("COMMENT")}};
    for (const Column &column : dataset.layout.schema)
        columns.append({column.name, typeName(column.type), column.sourceType, column.comment});
    call.console.result(json, facts + QStringList{QString()} + Console::table(columns));
    return {};
}

Result<> showRows(Invocation &call)
{
    const DatasetName name = LH_TRY(datasetOperand(call));
    const RowSample sample =
        LH_TRY(LH_TRY(call.lake())->admin().head(name, call.arguments.value("--limit").toInt(), call.console.task()));
    QList<QStringList> rows{namesOf(sample.schema)};
    for (const QList<Cell> &cells : sample.rows) {
        QStringList &texts = rows.emplace_back();
        for (const Cell &cell : cells)
            texts << elide(cell.value_or("NULL"), 60);
    }
    call.console.result({{"columns", describeColumns(sample.schema)}, {"rows", rowsToJson(sample.rows)}},
                        Console::table(rows));
    return {};
}

Result<> testDataset(Invocation &call)
{
    const DatasetName name = LH_TRY(datasetOperand(call));
    const bool exists = LH_TRY(LH_TRY(call.lake())->admin().datasetExists(name));
    call.console.result({{"exists", exists}}, {exists ? "true" : "false"});
    return exists ? Result<>() : fail(ErrorKind::NotFound, Tr::tr("There is no dataset %1.").arg(name.toString()));
}

Result<> dropDataset(Invocation &call)
{
    const DatasetName name = LH_TRY(datasetOperand(call));
    const Admin &admin = LH_TRY(call.lake())->admin();
    const DropPlan plan = LH_TRY(admin.planDrop(name, call.arguments.isSet("--purge")));
    LH_TRY(call.console.confirm(plan.describe()));
    LH_TRY(admin.drop(plan, call.console.task()));
    call.console.result({{"name", name.toString()}, {"deleted_files", plan.deletesFiles}},
                        {Tr::tr("Dropped %1.").arg(name.toString())});
    return {};
}

} // namespace

QList<Command> datasetCommands()
{
    return {
        {"dataset list", {}, Tr::tr("List the datasets."), listDatasets},
        {"dataset show", "NAME", Tr::tr("Show a dataset's place, size and columns."), showDataset},
        {"dataset head", "NAME", Tr::tr("Show a dataset's first rows."), showRows, {limitFlag(10)}},
        {"dataset exists", "NAME", Tr::tr("Exit with 0 if the dataset exists, and 1 if not."), testDataset},
        {"dataset drop",
         "NAME",
         Tr::tr("Drop a dataset, with its metadata."),
         dropDataset,
         {commandFlag("--purge", OptionKind::Switch, Tr::tr("Delete the files even if they are in a --target-dir."))}}};
}

} // namespace lakehand
