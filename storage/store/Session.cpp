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
    m_prepared.clear();
    if (m_open)
        QSqlQuery(m_database).exec("ROLLBACK");
}

Result<> Session::begin(Access access)
{
    // A deferred transaction cannot wait for the write lock once it has read, so writers take the lock first.
    LH_TRY(execute(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN"));
    m_open = true;
    return {};
}

Result<> Session::commit()
{
    LH_TRY(execute("COMMIT"));
    m_open = false;
    return {};
}

Result<QSqlQuery *> Session::run(const QString &sql, const QVariantList &values)
{
    const auto failure = [&](const QSqlQuery &query) {
        const QString reason = query.lastError().databaseText();
        return fail(ErrorKind::Failed,
                    Tr::tr("Cannot use the store %1: %2.").arg(m_database.databaseName(), reason)
                        + (reason.contains("I/O") ? ' ' + Tr::tr("Is its disk full?") : QString()));
    };

    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        QString resolved = sql;
        for (const auto &[role, name] : m_tables.asKeyValueRange())
            resolved.replace('{' + role + '}', m_database.driver()->escapeIdentifier(name, QSqlDriver::TableName));
        auto query = std::make_unique<QSqlQuery>(m_database);
        query->setForwardOnly(true);
        if (!query->prepare(resolved))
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
    return !LH_TRY(query("SELECT 1 FROM sqlite_master WHERE name = ?", {name})).isEmpty();
}

void Session::setTables(const QHash<QString, QString> &tables)
{
    m_tables = tables;
    m_prepared.clear();
}

} // namespace lakehand
