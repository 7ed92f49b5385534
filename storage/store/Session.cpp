#include "storage/store/Session.h"

#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace lakehand {

Session::Session(const QSqlDatabase &database)
    : m_database(database)
{}

Session::~Session()
{
    // PostgreSQL frees no statement within a failed transaction. Every statement has been finished.
    if (m_open)
        QSqlQuery(m_database).exec("ROLLBACK");
    m_prepared.clear();
}

bool Session::isPostgres() const
{
    return m_database.driver()->dbmsType() == QSqlDriver::PostgreSQL;
}

Result<> Session::begin(Access access)
{
    // A deferred transaction cannot wait for the write lock once it has read, so writers take the lock first.
    if (isPostgres())
        LH_TRY(command(access == Access::Write
                           ? "BEGIN; SELECT pg_advisory_xact_lock(hashtext(current_setting('search_path')))"
                           : "BEGIN ISOLATION LEVEL REPEATABLE READ"));
    else
        LH_TRY(command(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN"));
    m_open = true;
    return {};
}

Result<> Session::commit()
{
    LH_TRY(command("COMMIT"));
    m_open = false;
    return {};
}

std::unexpected<Error> Session::failure(const QSqlQuery &query) const
{
    const QString reason = query.lastError().databaseText().simplified();
    return fail(ErrorKind::Failed,
                Tr::tr("Cannot use the store %1: %2.").arg(m_database.databaseName(), reason)
                    + (reason.contains("I/O") ? ' ' + Tr::tr("Is its disk full?") : QString()));
}

QString Session::resolved(QString sql) const
{
    for (qsizetype open = sql.indexOf('{'); open >= 0; open = sql.indexOf('{', open + 1)) {
        const qsizetype length = sql.indexOf('}', open) - open + 1;
        if (const QString name = m_tables.value(sql.mid(open + 1, length - 2)); !name.isEmpty())
            sql.replace(open, length, m_database.driver()->escapeIdentifier(name, QSqlDriver::TableName));
    }
    return sql;
}

Result<> Session::command(const QString &sql)
{
    QSqlQuery query(m_database);
    if (!query.exec(sql))
        return failure(query);
    while (query.nextResult()) {
    }
    return query.lastError().isValid() ? failure(query) : Result<>();
}

Result<QSqlQuery *> Session::run(const QString &sql, const QVariantList &values)
{
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        auto query = std::make_unique<QSqlQuery>(m_database);
        query->setForwardOnly(!isPostgres()); // There it would fetch row by row, and hold up the connection.
        if (!query->prepare(resolved(sql)))
            return failure(*query);
        prepared = m_prepared.emplace(sql, std::move(query)).first;
    }

    QSqlQuery &query = *prepared->second;
    for (int i = 0; i < values.size(); ++i) {
        // QtSql binds a default-constructed string as NULL.
        const bool isEmptyText = values[i].typeId() == QMetaType::QString && values[i].toString().isEmpty();
        query.bindValue(i, isEmptyText ? QVariant(QString("")) : values[i]);
    }
    if (!query.exec())
        return failure(query);
    return &query;
}

Result<QList<StoreRow>> Session::query(const QString &sql, const QVariantList &values)
{
    QSqlQuery *query = LH_TRY(run(sql, values));
    const int columns = query->record().count();
    QList<StoreRow> rows;
    while (query->next()) {
        StoreRow &row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row << query->value(column);
    }
    if (query->lastError().isValid()) {
        return fail(
            ErrorKind::Failed,
            Tr::tr("Cannot read the store %1: %2.").arg(m_database.databaseName(), query->lastError().databaseText()));
    }
    query->finish();
    return rows;
}

Result<QStringList> Session::queryTexts(const QString &sql, const QVariantList &values)
{
    QStringList texts;
    for (const StoreRow &row : LH_TRY(query(sql, values)))
        texts << row.first().toString();
    return texts;
}

Result<int> Session::execute(const QString &sql, const QVariantList &values)
{
    // PostgreSQL prepares no DDL.
    if (isPostgres() && sql.startsWith("CREATE"))
        return command(resolved(sql)).transform([] { return 0; });
    QSqlQuery *query = LH_TRY(run(sql, values));
    const int changed = query->numRowsAffected();
    query->finish();
    return changed;
}

Result<qint64> Session::nextNumber(const QString &counter)
{
    const QList<StoreRow> rows = LH_TRY(query("INSERT INTO {counters} (name, value) VALUES (?, 1) ON CONFLICT (name) "
                                              "DO UPDATE SET value = {counters}.value + 1 RETURNING value",
                                              {counter}));
    return rows.first().first().toLongLong();
}

Result<bool> Session::hasTable(const QString &name)
{
    // QSqlDatabase::tables() would hide an error, and make a damaged store look like a new one.
    return !LH_TRY(query(isPostgres() ? "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
                                      : "SELECT 1 FROM sqlite_master WHERE name = ?",
                         {name}))
                .isEmpty();
}

void Session::setTables(const QHash<QString, QString> &tables)
{
    m_tables = tables;
    m_prepared.clear();
}

} // namespace lakehand
