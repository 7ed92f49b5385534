#pragma once

#include "storage/core/Task.h"
#include "storage/records/Batch.h"

#include <QHash>

namespace lakehand {

/// What is known of one column's values in some rows.
struct ColumnBounds
{
    std::shared_ptr<arrow::Array> least{}; ///< One value of the column's type. Null if it is not known.
    std::shared_ptr<arrow::Array> greatest{};
    bool mayHoldNulls = true;
    bool mayHoldValues = true;
};

/// A condition on rows, written as in SQL: comparisons of a column with a constant, IS NULL, IN, BETWEEN and LIKE,
/// joined by AND, OR and NOT. An empty one passes every row.
class Filter
{
public:
    struct Condition;

    Filter() = default;
    static Result<Filter> parse(const QString &text, const Schema &schema);

    bool isEmpty() const { return !m_root; }
    /// Those that it looks at.
    const Schema &columns() const { return m_columns; }

    /// The rows that pass, or null if none do. `batch` has the columns, by name.
    Result<Batch> apply(const Batch &batch) const;
    /// False only if no row within these bounds can pass. Nothing is assumed of a column that they leave out.
    bool mayMatch(const QHash<QString, ColumnBounds> &bounds) const;
    /// The least and greatest value of a column that can pass, where every alternative demands it.
    std::pair<Cell, Cell> rangeOf(const QString &column) const;

private:
    std::shared_ptr<const Condition> m_root;
    Schema m_columns;
};

} // namespace lakehand
