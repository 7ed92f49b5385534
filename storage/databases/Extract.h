#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

/// Which rows and columns of a database to read.
struct Selection
{
    QString table{};
    QString tableSchema{};
    QString query{};       ///< In place of a table.
    QStringList columns{}; ///< Empty for all.
    QString where{};
    QMap<QString, ColumnType> types{}; ///< Overrides, by column.
};

/// A selection, pinned to one snapshot of its database and ready to be read by several connections at once.
class Extract
{
public:
    using Reader = std::function<Result<>(int split, Scanner &rows, const Task &task)>;

    static Result<Extract> prepare(const DatabaseUrl &url, const Selection &selection, const Task &task);

    Schema schema() const { return m_request.schema(); }
    const Relation &relation() const { return m_request.relation; }
    /// -1 if there is no estimate.
    qint64 estimatedRows() const { return m_request.condition.isEmpty() ? relation().estimatedRows : -1; }

    Result<RowSample> sample(qint64 limit, const Task &task);

    /// Divides the rows among up to `readers` splits, and returns how many there are.
    /// Without `splitBy`, a table is divided by where its rows are stored.
    Result<int> split(int readers, const QString &splitBy);
    /// Calls `reader` for every split at once, each on its own thread and connection.
    Result<> read(const Reader &reader, const Task &task);

private:
    Extract() = default;

    Result<QStringList> findSplits(int readers, const QString &splitBy);

    DatabaseUrl m_url;
    std::unique_ptr<Connection> m_connection;
    Schema m_sourceSchema; ///< Every column, before any choice or override.
    ScanRequest m_request;
    QString m_snapshot;
    QStringList m_splits{QString()};
    bool m_wantsKey = false; ///< More connections were allowed, but there was nothing to split by.
};

} // namespace lakehand
