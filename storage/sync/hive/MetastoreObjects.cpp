#include "storage/sync/hive/MetastoreObjects.h"

#include "storage/records/PartitionPath.h"
#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/transport/TBufferTransports.h>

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
    CatalogTable read{columnsFrom(storage.cols),
                      columnsFrom(table.partitionKeys),
                      placeFrom(QString::fromStdString(storage.location)),
                      {QString::fromStdString(storage.inputFormat), QString::fromStdString(storage.outputFormat),
                       QString::fromStdString(storage.serdeInfo.serializationLib)},
                      parametersFrom(storage.serdeInfo.parameters),
                      parametersFrom(table.parameters)};
    read.comment = read.parameters.take("comment");
    if (storage.numBuckets > 0)
        read.lists[TableList::Buckets] =
            QStringList{QString::number(storage.numBuckets)} + fromThrift(storage.bucketCols);
    const auto buffer = std::make_shared<apache::thrift::transport::TMemoryBuffer>();
    apache::thrift::protocol::TBinaryProtocol protocol(buffer);
    table.write(&protocol);
    read.stored = QByteArray::fromStdString(buffer->getBufferAsString());
    return read;
}

hms::Table storedThriftTable(const CatalogTable &table)
{
    QByteArray bytes = table.stored;
    apache::thrift::protocol::TBinaryProtocol protocol(std::make_shared<apache::thrift::transport::TMemoryBuffer>(
        reinterpret_cast<uint8_t *>(bytes.data()), uint32_t(bytes.size())));
    hms::Table stored;
    stored.read(&protocol);
    return stored;
}

CatalogPartition fromThrift(const hms::Partition &partition)
{
    return {fromThrift(partition.values), placeFrom(QString::fromStdString(partition.sd.location))};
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
    base.tableType = table.parameters.contains("EXTERNAL") ? "EXTERNAL_TABLE" : "MANAGED_TABLE";
    base.parameters = thriftParameters(table.parameters);
    if (!table.comment.isEmpty())
        base.parameters["comment"] = table.comment.toStdString();
    if (const QStringList buckets = table.lists[TableList::Buckets]; !buckets.isEmpty()) {
        base.sd.numBuckets = buckets.first().toInt();
        base.sd.bucketCols =
            buckets.mid(1) | std::views::transform(&QString::toStdString) | std::ranges::to<std::vector>();
    }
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

std::vector<std::string> partitionNames(const CatalogTable &table, const QList<CatalogPartition> &partitions)
{
    std::vector<std::string> names;
    for (const CatalogPartition &partition : partitions) {
        QStringList folders;
        for (const auto &[key, value] : std::views::zip(table.partitionKeys, partition.values))
            folders << escapePartitionText(key.name) + '=' + escapePartitionText(value);
        names.push_back(folders.join('/').toStdString());
    }
    return names;
}

} // namespace lakehand
