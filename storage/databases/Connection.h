#pragma once

#include "storage/core/Registry.h"
#include "storage/databases/DatabaseUrl.h"
#include "storage/records/ValueText.h"

namespace lakehand {

/// A table, a view or a query, as something to select from.
struct Relation
{
    QString sql{};  ///< Ready to follow FROM.
    QString name{}; ///< Empty for a query.
    QString comment{};
    QStringList keyColumns{};
    qint64 estimatedRows = -1;
};

struct SourceColumn
{
    Column column{};
    QString expression{};  ///< Selects it in the form that the connection decodes into `column.type`.
    bool isParsed = false; ///< The expression gives text, from which the value is read.
};

struct ScanRequest
{
    Relation relation{};
    QList<SourceColumn> columns{};
    QString condition{}; ///< SQL; empty for all rows.
    qint64 limit = -1;

    Schema schema() const;
    /// " FROM … WHERE …"
    QString source() const;
    QString toSql() const;

    /// The error for a value that its column cannot hold. `textOf` gives a value of the same row by its position.
    Error badValue(qsizetype column, qint64 row, const QString &value,
                   const std::function<Cell(qsizetype)> &textOf) const;
};

/// One session with a source database. One thread uses it at a time, and it stops when its task does.
class Connection : public Interface
{
public:
    /// The product and its version.
    virtual QString serverName() const = 0;
    /// Tables and views, each by a name that findTable() accepts.
    virtual Result<QStringList> listTables() = 0;
    virtual Result<Relation> findTable(const QString &name, const QString &schema) = 0;
    virtual Result<QList<SourceColumn>> describe(const Relation &relation) = 0;
    /// For small results.
    virtual Result<QList<QList<Cell>>> query(const QString &sql) = 0;
    /// The first column of each row.
    Result<QStringList> queryTexts(const QString &sql);
    /// The scanner uses this connection until it is destroyed.
    virtual Result<std::unique_ptr<Scanner>> scan(const ScanRequest &request, const Task &task) = 0;

    virtual QString quoteName(const QString &name) const;
    virtual QString quoteText(const QString &text) const;
    /// SQL for the database's own text form of a column.
    virtual QString asText(const QString &column) const = 0;

    /// From here on, every read sees one state of the database.
    virtual Result<> beginSnapshot() = 0;
    /// Something that joinSnapshot() takes on another connection. Empty if this database cannot share a snapshot.
    virtual Result<QString> exportSnapshot() { return QString(); }
    virtual Result<> joinSnapshot(const QString &snapshot);

    /// Up to `count` conditions that part the relation by where its rows are stored, or none if it cannot be done.
    virtual Result<QStringList> splitByStorage(const Relation &relation, int count);

protected:
    static std::unexpected<Error> noSuchTable(const QString &name);
    static QStringList firstColumn(const QList<QList<Cell>> &rows);
};

class DatabaseDriver : public Interface
{
public:
    /// The scheme of its URLs.
    virtual QString name() const = 0;
    virtual Result<std::unique_ptr<Connection>> connect(const DatabaseUrl &url, const Task &task) const = 0;
};

Registry<DatabaseDriver> &databaseDrivers();
Result<std::unique_ptr<Connection>> connectTo(const DatabaseUrl &url, const Task &task);

} // namespace lakehand
