#include "storage/databases/postgres/PostgresConnection.h"

#include "storage/databases/KeyRanges.h"
#include "storage/databases/postgres/CopyScanner.h"
#include "storage/databases/postgres/PostgresTypes.h"

namespace lakehand {

namespace {

constexpr auto readableRelations =
    " FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace"
    " WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f')";

/// The relation $1 and every table that inherits from it or is a partition of it.
constexpr auto familyOfRelation = "WITH RECURSIVE family(oid) AS (SELECT $1::regclass::oid UNION SELECT inhrelid "
                                  "FROM pg_catalog.pg_inherits JOIN family ON inhparent = family.oid) ";

class PostgresConnection : public Connection
{
public:
    Result<> open(const DatabaseUrl &url, const Task &task) { return m_link.open(url, task); }

    QString serverName() const override { return "PostgreSQL " + m_link.serverVersion(); }
    Result<QList<QList<Cell>>> query(const QString &sql) override { return m_link.query(sql); }

    Result<QStringList> listTables() override
    {
        return lookUp(QString("SELECT CASE WHEN pg_table_is_visible(c.oid) THEN c.relname::text ELSE n.nspname || '.' "
                              "|| c.relname END")
                      + readableRelations
                      + " AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema' AND NOT c.relispartition"
                        " ORDER BY NOT pg_table_is_visible(c.oid), 1");
    }

    Result<Relation> findTable(const QString &name, const QString &schema) override
    {
        // The name is taken literally first, then as SCHEMA.TABLE, then as SQL would quote it, then in any case.
        const QList<QList<Cell>> found = LH_TRY(m_link.query(
            QString("SELECT * FROM (SELECT c.oid, n.nspname, c.relname, obj_description(c.oid, 'pg_class'), "
                    "(SELECT MIN(rank + CASE WHEN spelling = $1 THEN 0 ELSE 10 END) FROM (VALUES "
                    "(1, true, c.relname::text), (2, false, n.nspname || '.' || c.relname), "
                    "(3, true, '\"' || replace(c.relname, '\"', '\"\"') || '\"'), "
                    "(4, false, quote_ident(n.nspname) || '.' || quote_ident(c.relname)), "
                    "(5, false, '\"' || n.nspname || '\".\"' || c.relname || '\"')) AS s(rank, bare, spelling) "
                    "WHERE lower(spelling COLLATE \"default\") = lower($1) AND (NOT bare OR "
                    "CASE WHEN $2 = '' THEN pg_table_is_visible(c.oid) ELSE n.nspname = $2 END)) AS rank")
                + readableRelations + ") AS candidates WHERE rank IS NOT NULL ORDER BY rank",
            {name, schema}));
        if (found.isEmpty())
            return noSuchTable(schema.isEmpty() ? name : schema + '.' + name);
        if (found.size() > 1 && found[0][4] == found[1][4])
            return fail(ErrorKind::Failed,
                        Tr::tr("Several tables match \"%1\". Write its name in the exact letter case.").arg(name));

        const auto text = [&](int column) { return found[0][column].value_or(QString()); };
        Relation relation{quoteName(text(1)) + '.' + quoteName(text(2)), text(2), text(3)};
        relation.keyColumns = LH_TRY(lookUp("SELECT attname FROM pg_catalog.pg_index JOIN pg_catalog.pg_attribute "
                                            "ON attrelid = indrelid AND attnum = ANY (indkey) "
                                            "WHERE indrelid = $1 AND indisprimary ORDER BY attnum",
                                            {text(0)}));
        const QStringList estimate = LH_TRY(
            lookUp(familyOfRelation
                       + QString("SELECT COALESCE(SUM(reltuples)::int8, -1) FROM family JOIN pg_catalog.pg_class "
                                 "USING (oid) WHERE reltuples > 0 AND relkind <> 'p'"),
                   {relation.sql}));
        relation.estimatedRows = estimate.value(0).toLongLong();
        return relation;
    }

    Result<QList<SourceColumn>> describe(const Relation &relation) override
    {
        QList<SourceColumn> columns;
        for (const PostgresColumn &found : LH_TRY(describePostgresColumns(m_link, "SELECT * FROM " + relation.sql))) {
            const QString &name = found.column.name;
            columns.append({found.column, found.needsOutputFunction ? asText(name) : quoteName(name) + found.cast});
        }
        return columns;
    }

    QString asText(const QString &column) const override
    {
        // Unlike a cast, format() calls the type's output function. Unlike IS NULL, num_nulls() does not look inside
        // rows.
        return QString("CASE WHEN num_nulls(%1) = 0 THEN format('%s', %1) END").arg(quoteName(column));
    }

    Result<std::unique_ptr<Scanner>> scan(const ScanRequest &request, const Task &task) override
    {
        m_link.setStop(task.stop);
        LH_TRY(m_link.run("COPY (" + request.toSql() + ") TO STDOUT (FORMAT binary)"));
        return std::make_unique<CopyScanner>(m_link, request);
    }

    Result<> beginSnapshot() override { return execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"); }

    Result<QString> exportSnapshot() override { return LH_TRY(lookUp("SELECT pg_export_snapshot()")).value(0); }

    Result<> joinSnapshot(const QString &snapshot) override
    {
        LH_TRY(beginSnapshot());
        LH_TRY(execute("SET TRANSACTION SNAPSHOT " + quoteText(snapshot)));
        // A schema change that queues behind the first reader blocks the others, in a deadlock that the server cannot
        // see.
        return execute("SET LOCAL lock_timeout = '60s'");
    }

    Result<QStringList> splitByStorage(const Relation &relation, int count) override
    {
        constexpr qint64 minPagesPerSplit = 64;
        if (relation.name.isEmpty())
            return QStringList();
        // A range of pages applies to each member of a family alike, so the largest member sets the bounds.
        const QStringList pages = LH_TRY(lookUp(
            familyOfRelation
                + QString(
                    "SELECT MAX(pg_relation_size(oid)) / current_setting('block_size')::int "
                    "FROM family JOIN pg_catalog.pg_class USING (oid) "
                    "HAVING bool_and(relkind IN ('r', 'p', 'm')) AND has_table_privilege($1::regclass, 'SELECT')"),
            {relation.sql}));
        if (pages.isEmpty())
            return QStringList();

        const qint64 pageCount = pages.first().toLongLong();
        QStringList conditions;
        QString lower = "ctid >= '(0,0)'";
        for (const qint64 page :
             evenCuts(0, pageCount, int(std::clamp<qint64>(pageCount / minPagesPerSplit, 1, count)))) {
            conditions << lower + QString(" AND ctid < '(%1,0)'").arg(page);
            lower = QString("ctid >= '(%1,0)'").arg(page);
        }
        return conditions << (conditions.isEmpty() ? QString() : lower);
    }

private:
    Result<> execute(const QString &sql)
    {
        LH_TRY(m_link.run(sql));
        return {};
    }

    Result<QStringList> lookUp(const QString &sql, const QStringList &parameters = {})
    {
        return m_link.query(sql, parameters).transform(firstColumn);
    }

    PostgresLink m_link;
};

class PostgresDriver : public DatabaseDriver
{
public:
    QString name() const override { return "postgresql"; }

    Result<std::unique_ptr<Connection>> connect(const DatabaseUrl &url, const Task &task) const override
    {
        auto connection = std::make_unique<PostgresConnection>();
        LH_TRY(connection->open(url, task));
        return connection;
    }
};

} // namespace

std::shared_ptr<const DatabaseDriver> postgresDriver()
{
    return std::make_shared<PostgresDriver>();
}

} // namespace lakehand
