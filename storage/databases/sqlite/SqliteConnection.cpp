#include "storage/databases/sqlite/SqliteConnection.h"

#include "storage/core/Text.h"
#include "storage/databases/sqlite/SqliteScanner.h"

#include <QFileInfo>
#include <QThread>

namespace lakehand {

namespace {

/// What a declared type is meant to hold. SQLite itself enforces none of it.
ColumnType declaredType(const QString &declaration)
{
    static const QRegularExpression decimal(R"(^(?:NUMERIC|DECIMAL)\s*\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))");
    static const QList<std::pair<QRegularExpression, TypeKind>> kinds{
        {QRegularExpression(R"(\b(TINY|SMALL|MEDIUM|BIG)?INT(EGER|\d+)?\b)"), TypeKind::Int64},
        {QRegularExpression("REAL|FLOA|DOUB"), TypeKind::Double},
        {QRegularExpression("BLOB|BINARY|BYTEA"), TypeKind::Binary},
        {QRegularExpression("^BOOL"), TypeKind::Boolean},
        {QRegularExpression("^TIMESTAMPTZ|^TIMESTAMP.* WITH TIME ZONE"), TypeKind::Instant},
        {QRegularExpression("^TIMESTAMP|^DATETIME"), TypeKind::Timestamp},
        {QRegularExpression("^DATE$"), TypeKind::Date},
    };
    const QString name = declaration.toUpper();
    if (const QRegularExpressionMatch match = decimal.match(name); match.hasMatch())
        return ColumnType::numeric(match.captured(1).toInt(), match.captured(2).toInt());
    for (const auto &[pattern, kind] : kinds) {
        if (name.contains(pattern))
            return {kind};
    }
    return {TypeKind::String};
}

class SqliteConnection : public Connection
{
public:
    ~SqliteConnection() override { sqlite3_close_v2(m_database); }

    Result<> open(const QString &path, const Task &task)
    {
        if (!QFileInfo(path).isFile())
            return fail(ErrorKind::NotFound, Tr::tr("There is no such file."));
        if (sqlite3_open_v2(path.toUtf8().constData(), &m_database, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nullptr)
            != SQLITE_OK)
            return fail(ErrorKind::Failed, systemError(sqlite3_system_errno(m_database)));

        constexpr int stepsBetweenStopChecks = 10'000;
        m_stop = task.stop;
        sqlite3_progress_handler(m_database, stepsBetweenStopChecks, isStopped, this);
        sqlite3_busy_handler(m_database, waitForLock, this);
        LH_TRY(listTables()); // SQLite does not look at the file until it must.
        return {};
    }

    QString serverName() const override { return QString("SQLite ") + sqlite3_libversion(); }
    QString asText(const QString &column) const override { return quoteName(column); }

    Result<QList<QList<Cell>>> query(const QString &sql) override
    {
        SqliteStatement statement = LH_TRY(SqliteStatement::prepare(m_database, sql));
        QList<QList<Cell>> rows;
        while (LH_TRY(statement.step())) {
            QList<Cell> &row = rows.emplace_back();
            for (int i = 0; i < sqlite3_column_count(statement.handle()); ++i)
                row << statement.cell(i);
        }
        return rows;
    }

    Result<QStringList> listTables() override
    {
        return queryTexts(R"(SELECT name FROM sqlite_master WHERE type IN ('table', 'view') )"
                          R"(AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name)");
    }

    Result<Relation> findTable(const QString &name, const QString & /*schema*/) override
    {
        const QStringList tables = LH_TRY(listTables());
        const qsizetype index = indexOfName(tables, name);
        if (index < 0)
            return noSuchTable(name);
        Relation relation{quoteName(tables[index]), tables[index]};
        relation.keyColumns = LH_TRY(queryTexts("SELECT name FROM pragma_table_info(" + quoteText(relation.name)
                                                + ") WHERE pk > 0 ORDER BY pk"));
        return relation;
    }

    Result<QList<SourceColumn>> describe(const Relation &relation) override
    {
        const SqliteStatement statement = LH_TRY(SqliteStatement::prepare(m_database, "SELECT * FROM " + relation.sql));
        QList<SourceColumn> columns;
        for (int i = 0; i < sqlite3_column_count(statement.handle()); ++i) {
            const QString name = QString::fromUtf8(sqlite3_column_name(statement.handle(), i));
            const QString declaration = QString::fromUtf8(sqlite3_column_decltype(statement.handle(), i));
            const ColumnType type =
                declaration.isEmpty() ? LH_TRY(storedType(relation, name)) : declaredType(declaration);
            columns.append({{name, type, declaration}, quoteName(name)});
        }
        return columns;
    }

    Result<std::unique_ptr<Scanner>> scan(const ScanRequest &request, const Task &task) override
    {
        m_stop = task.stop;
        return std::make_unique<SqliteScanner>(LH_TRY(SqliteStatement::prepare(m_database, request.toSql())), request);
    }

    Result<> beginSnapshot() override
    {
        LH_TRY(query("BEGIN"));
        return {};
    }

private:
    static int isStopped(void *self) { return static_cast<SqliteConnection *>(self)->m_stop.stop_requested() ? 1 : 0; }

    static int waitForLock(void *self, int attempts)
    {
        constexpr int attemptsInThirtySeconds = 600;
        QThread::msleep(50);
        return attempts < attemptsInThirtySeconds && isStopped(self) == 0 ? 1 : 0;
    }

    /// For a column with no declared type, such as an expression. Every row is looked at, so nothing is guessed.
    Result<ColumnType> storedType(const Relation &relation, const QString &column)
    {
        const QStringList found = LH_TRY(queryTexts(
            QString("SELECT DISTINCT typeof(%1) FROM %2 WHERE %1 IS NOT NULL").arg(quoteName(column), relation.sql)));
        if (found.contains("blob"))
            return ColumnType{TypeKind::Binary};
        if (found == QStringList{"integer"})
            return ColumnType{TypeKind::Int64};
        return ColumnType{found == QStringList{"real"} ? TypeKind::Double : TypeKind::String};
    }

    sqlite3 *m_database = nullptr;
    std::stop_token m_stop;
};

class SqliteDriver : public DatabaseDriver
{
public:
    QString name() const override { return "sqlite"; }

    Result<std::unique_ptr<Connection>> connect(const DatabaseUrl &url, const Task &task) const override
    {
        auto connection = std::make_unique<SqliteConnection>();
        LH_TRY(connection->open(url.database, task));
        return connection;
    }
};

} // namespace

std::shared_ptr<const DatabaseDriver> sqliteDriver()
{
    return std::make_shared<SqliteDriver>();
}

} // namespace lakehand
