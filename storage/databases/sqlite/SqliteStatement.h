#pragma once

#include "storage/records/ValueText.h"

#include <sqlite3.h>

namespace lakehand {

/// One prepared statement on a SQLite source.
class SqliteStatement
{
public:
    /// Refuses text that holds a second statement.
    static Result<SqliteStatement> prepare(sqlite3 *database, const QString &sql);

    sqlite3_stmt *handle() const { return m_statement.get(); }

    /// Moves to the next row. False after the last.
    Result<bool> step();
    /// The value's bytes; for a number, the shortest text that gives it back exactly. Valid until the next call.
    std::string_view bytes(int column);
    Cell cell(int column);

private:
    SqliteStatement() = default;

    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> m_statement{nullptr, sqlite3_finalize};
    std::array<char, 40> m_number{};
};

} // namespace lakehand
