#include "storage/sync/hive/MetastoreCalls.h"

#include "storage/sync/hive/MetastoreObjects.h"

#include <thrift/protocol/TDebugProtocol.h>
#include <thrift/transport/TBufferTransports.h>

namespace lakehand {

namespace {

template <typename Object>
QString thriftText(const Object &object)
{
    static const QRegularExpression fieldNumber(R"((?m)^( *)\d+: (\w+) \(\w+\))");
    const auto buffer = std::make_shared<apache::thrift::transport::TMemoryBuffer>();
    apache::thrift::protocol::TDebugProtocol protocol(buffer);
    protocol.setStringSizeLimit(std::numeric_limits<int32_t>::max());
    object.write(&protocol);
    return QString::fromStdString(buffer->getBufferAsString()).replace(fieldNumber, R"(\1\2)");
}

} // namespace

hms::Database databaseToCreate(const TablePath &path)
{
    hms::Database database;
    database.name = path.database.toStdString();
    return database;
}

hms::Table tableToWrite(const TablePath &path, const SyncChange &change)
{
    return toThrift(change.table,
                    change.before.stored.isEmpty() ? newThriftTable(path) : storedThriftTable(change.before));
}

hms::EnvironmentContext alterContext(const SyncChange &change)
{
    const bool cascades = !change.table.partitionKeys.isEmpty() && change.table.columns != change.before.columns;
    hms::EnvironmentContext context;
    context.properties = {{"DO_NOT_UPDATE_STATS", "true"}, {"CASCADE", cascades ? "true" : "false"}};
    return context;
}

hms::AddPartitionsRequest addRequest(const TablePath &path, const SyncChange &change,
                                     const QList<CatalogPartition> &partitions)
{
    const hms::Table table = tableToWrite(path, change);
    hms::AddPartitionsRequest request;
    request.dbName = table.dbName;
    request.tblName = table.tableName;
    for (const CatalogPartition &partition : partitions)
        request.parts.push_back(toThrift(partition, table));
    return request;
}

hms::DropPartitionsRequest dropRequest(const TablePath &path, const SyncChange &change,
                                       const QList<CatalogPartition> &partitions)
{
    hms::DropPartitionsRequest request;
    request.dbName = path.database.toStdString();
    request.tblName = path.table.toStdString();
    request.parts.names = partitionNames(change.table, partitions);
    return request;
}

QStringList describeMetastoreCalls(const TablePath &path, const SyncChange &change, int batchSize)
{
    const QString names = QString(R"("%1", "%2")").arg(path.database, path.table);
    QStringList calls;
    for (const QList<CatalogPartition> &batch : batchesOf(change.table.partitions, batchSize)) {
        if (change.action == SyncAction::AddPartitions) {
            calls << "add_partitions_req(" + thriftText(addRequest(path, change, batch)) + ')';
        } else if (change.action == SyncAction::DropPartitions) {
            calls << "drop_partitions_req(" + thriftText(dropRequest(path, change, batch)) + ')';
        } else {
            QStringList moves;
            for (const auto &[name, partition] :
                 std::views::zip(fromThrift(partitionNames(change.table, batch)), batch))
                moves << Tr::tr("  %1 as it is stored, with sd.location = \"%2\"")
                             .arg(name, partition.location.toString());
            calls << "alter_partitions(" + names + ", [\n" + moves.join(",\n") + "\n])";
        }
    }
    if (change.action == SyncAction::CreateDatabase)
        calls << "create_database(" + thriftText(databaseToCreate(path)) + ')';
    else if (change.action == SyncAction::DropTable)
        calls << "drop_table(" + names + ", deleteData = false)";
    else if (change.action == SyncAction::CreateTable)
        calls << "create_table(" + thriftText(tableToWrite(path, change)) + ')';
    else if (calls.isEmpty())
        calls << "alter_table_with_environment_context(" + names + ", " + thriftText(tableToWrite(path, change)) + ", "
                + thriftText(alterContext(change)) + ')';
    return calls;
}

} // namespace lakehand
