#include "storage/sync/hive/MetastoreObjects.h"

#include "storage/records/PartitionPath.h"

namespace lakehand {

namespace {

QMap<QString, QString> parametersFrom(const std::map<std::string, std::string> &parameters)
{
    QMap<QString, QString> map;
    for (const auto &[key, value] : parameters)
        map.insert(QString::fromStdString(key), QString::fromStdString(value));
    return map;
}

std::map<std::string, std::string> thriftParameters(const QMap<QString, QString> &parameters)
{
    std::map<std::string, std::string> map;
    for (const auto &[key, value] : parameters.asKeyValueRange())
        map.emplace(key.toStdString(), value.toStdString());
    return map;
}

QList<CatalogColumn> columnsFrom(const std::vector<hms::FieldSchema> &fields)
{
    QList<CatalogColumn> columns;
    for (const hms::FieldSchema &field : fields) {
        columns.append({QString::fromStdString(field.name), QString::fromStdString(field.type).toLower().remove(' '),
                        QString::fromStdString(field.comment)});
    }
    return columns;
}

std::vector<hms::FieldSchema> thriftColumns(const QList<CatalogColumn> &columns)
{
    std::vector<hms::FieldSchema> fields;
    for (const CatalogColumn &column : columns) {
        hms::FieldSchema &field = fields.emplace_back();
        field.name = column.name.toStdString();
        field.type = column.type.toStdString();
        if (!column.comment.isEmpty())
            field.__set_comment(column.comment.toStdString());
    }
    return fields;
}

/// Empty for a view, which has none.
Uri locationOf(const hms::StorageDescriptor &storage)
{
    return Uri::parse(QString::fromStdString(storage.location)).value_or(Uri());
}

} // namespace

QStringList fromThrift(const std::vector<std::string> &texts)
{
    QStringList list;
    for (const std::string &text : texts)
        list << QString::fromStdString(text);
    return list;
}

CatalogTable fromThrift(const hms::Table &table)
{
    const hms::StorageDescriptor &storage = table.sd;
    return {columnsFrom(storage.cols),
            columnsFrom(table.partitionKeys),
            locationOf(storage),
            {QString::fromStdString(storage.inputFormat), QString::fromStdString(storage.outputFormat),
             QString::fromStdString(storage.serdeInfo.serializationLib)},
            parametersFrom(storage.serdeInfo.parameters),
            parametersFrom(table.parameters)};
}

CatalogPartition fromThrift(const hms::Partition &partition)
{
    return {fromThrift(partition.values), locationOf(partition.sd)};
}

hms::Table newThriftTable(const TablePath &path)
{
    hms::Table table;
    table.dbName = path.database.toStdString();
    table.tableName = path.table.toStdString();
    table.owner = qEnvironmentVariable("USER", "lakehand").toStdString();
    return table;
}

hms::Table toThrift(const CatalogTable &table, hms::Table base)
{
    base.tableType = "EXTERNAL_TABLE";
    base.parameters = thriftParameters(table.parameters);
    // An alter must send the keys back just as they are, comments included.
    if (base.partitionKeys.empty())
        base.partitionKeys = thriftColumns(table.partitionKeys);
    base.sd.cols = thriftColumns(table.columns);
    base.sd.location = table.location.toString().toStdString();
    base.sd.inputFormat = table.storage.inputFormat.toStdString();
    base.sd.outputFormat = table.storage.outputFormat.toStdString();
    base.sd.serdeInfo.serializationLib = table.storage.serde.toStdString();
    base.sd.serdeInfo.parameters = thriftParameters(table.serdeParameters);
    return base;
}

hms::Partition toThrift(const CatalogPartition &partition, const hms::Table &table)
{
    hms::Partition stored;
    for (const QString &value : partition.values)
        stored.values.push_back(value.toStdString());
    stored.dbName = table.dbName;
    stored.tableName = table.tableName;
    stored.sd = table.sd;
    stored.sd.location = partition.location.toString().toStdString();
    return stored;
}

std::string partitionName(const CatalogTable &table, const CatalogPartition &partition)
{
    QStringList folders;
    for (const auto &[key, value] : std::views::zip(table.partitionKeys, partition.values))
        folders << escapePartitionText(key.name) + '=' + escapePartitionText(value);
    return folders.join('/').toStdString();
}

} // namespace lakehand
