#include "storage/store/Store.h"

#include "storage/core/Http.h"
#include "storage/core/Uri.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QThread>

#include <QSqlQuery>
#include <atomic>

namespace lakehand {

namespace {

constexpr std::chrono::milliseconds lockTimeout(30'000);

void closeConnection(std::unique_ptr<QSqlDatabase> connection)
{
    const QString name = connection->connectionName();
    connection.reset();
    QSqlDatabase::removeDatabase(name);
}

bool openSqlite(QSqlDatabase &connection, const QString &path)
{
    connection.setDatabaseName(path);
    connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(lockTimeout.count()));
    if (!connection.open())
        return false;
    // A search reads the same pages of the text index again and again.
    QSqlQuery(connection).exec("PRAGMA cache_size = -32000");
    return true;
}

bool openPostgres(QSqlDatabase &connection, const PostgresAddress &address)
{
    QString options = QString("connect_timeout=10;tcp_user_timeout=60000;sslmode=%1;options='-c search_path=%2 -c "
                              "lock_timeout=%3 -c client_min_messages=error'")
                          .arg(address.sslMode, address.schema)
                          .arg(lockTimeout.count());
    if (QString authority = address.authorityFile.isEmpty() ? systemAuthorityFile() : address.authorityFile;
        address.sslMode == "verify-full")
        options += ";sslrootcert='" + authority.replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
    connection.setHostName(address.host);
    connection.setPort(address.port);
    connection.setDatabaseName(address.database);
    connection.setConnectOptions(options);
    return connection.open(address.user, address.password.reveal());
}

/// Lets readers and a writer work at once.
Result<> useWriteAheadLog(Session &session)
{
    // SQLite does not wait for the lock that this change needs.
    const QDeadlineTimer deadline(lockTimeout);
    for (;;) {
        const auto changed = session.query("PRAGMA journal_mode = WAL");
        if (changed)
            return {};
        if (deadline.hasExpired() || !changed.error().message.contains("locked"))
            return fail(changed.error());
        QThread::msleep(10);
    }
}

} // namespace

Store::Store(const QString &path, int version)
    : m_path(path)
    , m_version(version)
{}

Store::~Store()
{
    for (auto &connection : m_idle) {
        connection->moveToThread(QThread::currentThread());
        closeConnection(std::move(connection));
    }
}

Result<QString> Store::pathOf(const QString &url)
{
    static const QRegularExpression sqlitePrefix("^(jdbc:)?sqlite:(//)?");
    static const QRegularExpression otherScheme("^(jdbc:)?[a-z][a-z0-9]+:");
    const QString path = QString(url).remove(sqlitePrefix);
    if (path.isEmpty() || (path == url && url.contains(otherScheme)))
        return fail(ErrorKind::Usage, Tr::tr("A store is a SQLite file. Give its path, or sqlite:PATH."));
    return Uri::fromLocalPath(path).path();
}

Result<std::unique_ptr<Store>> Store::open(const QString &url, const QList<Migration> &versions)
{
    const QString path = LH_TRY(pathOf(url));
    if (QFile file(path); !file.exists()) {
        QDir().mkpath(QFileInfo(path).path());
        // Private, since a user may ask it to record passwords.
        if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
            return fail(ErrorKind::Failed, Tr::tr("Cannot create the store %1: %2.").arg(path, file.errorString()));
    }

    std::unique_ptr<Store> store(new Store(path, int(versions.size())));
    LH_TRY(store->upgrade(versions));
    return store;
}

Result<std::unique_ptr<Store>> Store::open(const PostgresAddress &address, const QList<Migration> &versions)
{
    std::unique_ptr<Store> store(
        new Store(QString("postgresql://%1:%2/%3").arg(address.host, QString::number(address.port), address.database),
                  int(versions.size())));
    store->m_server = address;
    LH_TRY(store->upgrade(versions));
    return store;
}

Result<> Store::upgrade(const QList<Migration> &versions) const
{
    int found = 0;
    LH_TRY(inTransaction(Session::Access::Read, [&](Session &session) -> Result<> {
        found = LH_TRY(supportedVersion(session));
        return {};
    }));
    if (found == m_version)
        return {};

    if (!m_server)
        LH_TRY(withSession(useWriteAheadLog));
    return inTransaction(Session::Access::Write, [&](Session &session) -> Result<> {
        if (m_server)
            LH_TRY(session.execute("CREATE SCHEMA IF NOT EXISTS " + m_server->schema));
        // Another process may have done some of it while we waited for the lock.
        for (int version = LH_TRY(supportedVersion(session)); version < m_version; ++version) {
            LH_TRY(within(Tr::tr("Cannot bring the store to version %1").arg(version + 1),
                          applyMigration(session, versions[version])));
        }
        return {};
    });
}

Result<int> Store::supportedVersion(Session &session) const
{
    const int found = LH_TRY(loadLayout(session)).version;
    if (found > m_version) {
        return fail(ErrorKind::Unsupported,
                    Tr::tr("The store %1 is at version %2, and this Lakehand knows versions up "
                           "to %3. Nothing was changed. Use a newer Lakehand.")
                        .arg(m_path, QString::number(found), QString::number(m_version)));
    }
    return found;
}

Result<> Store::requireOwnVersion(Session &session) const
{
    if (LH_TRY(supportedVersion(session)) != m_version)
        return fail(ErrorKind::Conflict, Tr::tr("The store %1 was replaced while in use. Open it again.").arg(m_path));
    return {};
}

Result<> Store::inTransaction(Session::Access access, const Body &body) const
{
    return withSession([&](Session &session) -> Result<> {
        LH_TRY(session.begin(access));
        LH_TRY(body(session));
        return session.commit();
    });
}

Result<> Store::withSession(const Body &body) const
{
    std::unique_ptr<QSqlDatabase> connection = LH_TRY(borrowConnection());
    Result<> result = [&] {
        Session session(*connection);
        return body(session);
    }();
    // The failure may have been the connection's own.
    if (!result && m_server) {
        closeConnection(std::move(connection));
        return result;
    }
    // A connection belongs to one thread. An idle one belongs to none, so that any can take it.
    connection->moveToThread(nullptr);
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(connection));
    return result;
}

Result<std::unique_ptr<QSqlDatabase>> Store::borrowConnection() const
{
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        std::unique_ptr<QSqlDatabase> connection = std::move(m_idle.back());
        m_idle.pop_back();
        connection->moveToThread(QThread::currentThread());
        return connection;
    }

    static std::atomic<int> connections;
    auto connection = std::make_unique<QSqlDatabase>(
        QSqlDatabase::addDatabase(m_server ? "QPSQL" : "QSQLITE", QString("lakehand-store-%1").arg(++connections)));
    if (!(m_server ? openPostgres(*connection, *m_server) : openSqlite(*connection, m_path))) {
        const QString reason = connection->lastError().databaseText().simplified();
        closeConnection(std::move(connection));
        return fail(ErrorKind::Failed, Tr::tr("Cannot open the store %1: %2.").arg(m_path, reason));
    }
    return connection;
}

} // namespace lakehand
