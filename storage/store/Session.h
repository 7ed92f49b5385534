#pragma once

#include "storage/core/Result.h"

#include <QHash>
#include <QVariant>

#include <map>
#include <memory>

class QSqlDatabase;
class QSqlQuery;

namespace lakehand {

using StoreRow = QVariantList;

/// One transaction on the store. It rolls back unless it is committed.
///
/// SQL names a table as `{jobs}`, and the session fills in the name that the root table gives it. Keep to SQL that
/// both SQLite and PostgreSQL understand.
class Session
{
    Q_DISABLE_COPY_MOVE(Session)

public:
    enum class Access { Read, Write };

    explicit Session(const QSqlDatabase &database);
    ~Session();

    bool isPostgres() const;

    /// Writers take turns, in either database.
    Result<> begin(Access access);
    Result<> commit();

    Result<QList<StoreRow>> query(const QString &sql, const QVariantList &values = {});
    /// The first column of each row.
    Result<QStringList> queryTexts(const QString &sql, const QVariantList &values = {});
    /// Returns the number of rows changed.
    Result<int> execute(const QString &sql, const QVariantList &values = {});

    /// A number that this counter has never given before, from 1 up.
    Result<qint64> nextNumber(const QString &counter);

    Result<bool> hasTable(const QString &name);
    void setTables(const QHash<QString, QString> &tables);

private:
    std::unexpected<Error> failure(const QSqlQuery &query) const;
    QString resolved(QString sql) const;
    /// Runs a statement without preparing it.
    Result<> command(const QString &sql);
    Result<QSqlQuery *> run(const QString &sql, const QVariantList &values);

    const QSqlDatabase &m_database;
    QHash<QString, QString> m_tables;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
    bool m_open = false;
};

} // namespace lakehand
