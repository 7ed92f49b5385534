#include "storage/sync/hive/MetastoreClient.h"

#include "storage/core/Text.h"
#include "storage/sync/hive/MetastoreObjects.h"

#include <ThriftHiveMetastore.h>
#include <sys/socket.h>
#include <thrift/TApplicationException.h>
#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/transport/TBufferTransports.h>
#include <thrift/transport/TSocket.h>

namespace lakehand {

namespace {

namespace thrift = apache::thrift;

constexpr size_t partitionsPerCall = 300;

class MetastoreClient : public SyncClient
{
public:
    MetastoreClient(const QUrl &server, std::chrono::seconds timeout, const Task &task)
        : m_address(server.toString())
        , m_task(task)
        , m_socket(std::make_shared<thrift::transport::TSocket>(server.host().toStdString(), server.port()))
        , m_calls(std::make_shared<thrift::protocol::TBinaryProtocol>(
              std::make_shared<thrift::transport::TBufferedTransport>(m_socket), 0, 0, true, true))
    {
        const int milliseconds = int(std::chrono::milliseconds(timeout).count());
        m_socket->setConnTimeout(std::min(milliseconds, 10'000));
        m_socket->setRecvTimeout(milliseconds);
        m_socket->setSendTimeout(milliseconds);
    }

    Result<> open()
    {
        LH_TRY(guarded([&] { m_socket->open(); }));
        m_interrupt.emplace(m_task.stop, [socket = m_socket->getSocketFD()] { shutdown(socket, SHUT_RDWR); });
        return {};
    }

    Result<QStringList> databases() override
    {
        std::vector<std::string> names;
        LH_TRY(guarded([&] { m_calls.get_all_databases(names); }));
        return fromThrift(names);
    }

    Result<CatalogState> read(const TablePath &path) override
    {
        CatalogState state;
        const Result<> found = guarded([&] {
            hms::Database database;
            m_calls.get_database(database, path.database.toStdString());
            state.hasDatabase = true;
            CatalogTable table = fromThrift(fetchTable(path));
            if (!table.partitionKeys.isEmpty())
                table.partitions = fetchPartitions(path);
            state.table = table;
        });
        if (!found && found.error().kind != ErrorKind::NotFound)
            return fail(found.error());
        return state;
    }

    Result<> apply(const TablePath &path, const SyncChange &change) override
    {
        if (change.table.partitions.isEmpty())
            return guarded([&] { changeTable(path, change); });
        const QList<CatalogPartition> &all = change.table.partitions;
        for (qsizetype done = 0; done < all.size(); done += partitionsPerCall) {
            m_task.report({change.title(), done, all.size()});
            LH_TRY(guarded([&] { changePartitions(path, change, all.mid(done, partitionsPerCall)); }));
        }
        return {};
    }

private:
    /// Thrift reports every failure by exception. None gets past here.
    Result<> guarded(const std::function<void()> &call)
    {
        const auto refusal = [&](ErrorKind kind, const std::string &message) {
            return fail(
                kind, Tr::tr("The metastore at %1 says: %2").arg(m_address, QString::fromStdString(message).trimmed()));
        };
        try {
            call();
            return {};
        } catch (const hms::AlreadyExists &) {
            return {}; // Only create_database gives it.
        } catch (const hms::NoSuchObject &error) {
            return refusal(ErrorKind::NotFound, error.message);
        } catch (const hms::Refusal &error) {
            return refusal(ErrorKind::Failed, error.message);
        } catch (const thrift::TApplicationException &error) {
            return refusal(ErrorKind::Failed, error.what());
        } catch (const thrift::TException &error) {
            LH_TRY(m_task.checkStop());
            const auto *transport = dynamic_cast<const thrift::transport::TTransportException *>(&error);
            const bool timedOut =
                transport && transport->getType() == thrift::transport::TTransportException::TIMED_OUT;
            const QString reason =
                timedOut ? Tr::tr("no answer came in time") : QString::fromUtf8(error.what()).section(": ", -1);
            return fail(ErrorKind::Unreachable,
                        Tr::tr("Cannot talk to the metastore at %1 (%2). Check that it is "
                               "running there, and takes Thrift without Kerberos or TLS.")
                            .arg(m_address, reason));
        }
    }

    hms::Table fetchTable(const TablePath &path)
    {
        hms::GetTableRequest request;
        request.dbName = path.database.toStdString();
        request.tblName = path.table.toStdString();
        hms::GetTableResult result;
        m_calls.get_table_req(result, request);
        return result.table;
    }

    QList<CatalogPartition> fetchPartitions(const TablePath &path)
    {
        std::vector<std::string> names;
        m_calls.get_partition_names(names, path.database.toStdString(), path.table.toStdString(), -1);
        QList<CatalogPartition> partitions;
        for (size_t done = 0; done < names.size(); done += partitionsPerCall) {
            const auto batch = std::span(names).subspan(done, std::min(partitionsPerCall, names.size() - done));
            std::vector<hms::Partition> found;
            m_calls.get_partitions_by_names(found, path.database.toStdString(), path.table.toStdString(),
                                            {batch.begin(), batch.end()});
            for (const hms::Partition &partition : found)
                partitions << fromThrift(partition);
        }
        std::ranges::sort(partitions, {}, &CatalogPartition::values);
        return partitions;
    }

    void changeTable(const TablePath &path, const SyncChange &change)
    {
        const std::string database = path.database.toStdString();
        if (change.action == SyncAction::CreateDatabase) {
            hms::Database created;
            created.name = database;
            m_calls.create_database(created);
        } else if (change.action == SyncAction::DropTable) {
            m_calls.drop_table(database, path.table.toStdString(), false);
        } else if (change.action == SyncAction::CreateTable) {
            m_calls.create_table(toThrift(change.table, newThriftTable(path)));
        } else {
            hms::EnvironmentContext context;
            context.properties = {{"DO_NOT_UPDATE_STATS", "true"},
                                  {"CASCADE", change.table.partitionKeys.isEmpty() ? "false" : "true"}};
            m_calls.alter_table_with_environment_context(database, path.table.toStdString(),
                                                         toThrift(change.table, fetchTable(path)), context);
        }
    }

    void changePartitions(const TablePath &path, const SyncChange &change, const QList<CatalogPartition> &partitions)
    {
        const hms::Table table = toThrift(change.table, newThriftTable(path));
        std::vector<std::string> names;
        for (const CatalogPartition &partition : partitions)
            names.push_back(partitionName(change.table, partition));

        hms::IgnoredResult ignored;
        if (change.action == SyncAction::AddPartitions) {
            hms::AddPartitionsRequest request;
            request.dbName = table.dbName;
            request.tblName = table.tableName;
            for (const CatalogPartition &partition : partitions)
                request.parts.push_back(toThrift(partition, table));
            m_calls.add_partitions_req(ignored, request);
        } else if (change.action == SyncAction::DropPartitions) {
            hms::DropPartitionsRequest request;
            request.dbName = table.dbName;
            request.tblName = table.tableName;
            request.parts.names = names;
            m_calls.drop_partitions_req(ignored, request);
        } else {
            std::vector<hms::Partition> stored;
            m_calls.get_partitions_by_names(stored, table.dbName, table.tableName, names);
            for (hms::Partition &partition : stored) {
                const auto moved =
                    std::ranges::find(partitions, fromThrift(partition.values), &CatalogPartition::values);
                if (moved != partitions.end())
                    partition.sd.location = moved->location.toString().toStdString();
            }
            m_calls.alter_partitions(table.dbName, table.tableName, stored);
        }
    }

    QString m_address;
    Task m_task;
    std::shared_ptr<thrift::transport::TSocket> m_socket;
    hms::ThriftHiveMetastoreClient m_calls;
    std::optional<std::stop_callback<std::function<void()>>> m_interrupt;
};

} // namespace

Result<QList<QUrl>> parseMetastoreUris(const QString &text)
{
    constexpr int defaultPort = 9083;
    const Error invalid{ErrorKind::Usage, Tr::tr("Write the metastore's address as thrift://HOST:PORT.")};
    QList<QUrl> servers;
    for (const QString &uri : splitList(text)) {
        QUrl &server = servers.emplace_back(uri, QUrl::StrictMode);
        if (server.scheme() != "thrift" || server.host().isEmpty() || !server.userInfo().isEmpty())
            return fail(invalid);
        server.setPort(server.port(defaultPort));
    }
    if (servers.isEmpty())
        return fail(invalid);
    return servers;
}

Result<std::unique_ptr<SyncClient>> connectToMetastore(const QList<QUrl> &servers, std::chrono::seconds timeout,
                                                       const Task &task)
{
    // Thrift would print each failure itself, besides throwing it.
    static std::once_flag silenced;
    std::call_once(silenced, [] { thrift::GlobalOutput.setOutputFunction([](const char *) {}); });

    Error lastFailure;
    for (const QUrl &server : servers) {
        auto client = std::make_unique<MetastoreClient>(server, timeout, task);
        const Result<> opened = client->open();
        if (opened)
            return client;
        lastFailure = opened.error();
    }
    return fail(lastFailure);
}

} // namespace lakehand
