#include "storage/databases/sqlite/SqliteStatement.h"

#include <charconv>

namespace lakehand {

namespace {

std::unexpected<Error> sqliteFailure(sqlite3 *database)
{
    if (sqlite3_errcode(database) == SQLITE_INTERRUPT)
        return cancelled();
    return fail(ErrorKind::Failed, Tr::tr("SQLite says: %1.").arg(QString::fromUtf8(sqlite3_errmsg(database))));
}

} // namespace

Result<SqliteStatement> SqliteStatement::prepare(sqlite3 *database, const QString &sql)
{
    const QByteArray text = sql.toUtf8();
    sqlite3_stmt *handle = nullptr;
    const char *rest = nullptr;
    if (sqlite3_prepare_v2(database, text.constData(), -1, &handle, &rest) != SQLITE_OK)
        return sqliteFailure(database);
    SqliteStatement statement;
    statement.m_statement.reset(handle);
    if (!QByteArrayView(rest).trimmed().isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("The SQL holds more than one statement."));
    return statement;
}

Result<bool> SqliteStatement::step()
{
    const int status = sqlite3_step(handle());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        return sqliteFailure(sqlite3_db_handle(handle()));
    return status == SQLITE_ROW;
}

std::string_view SqliteStatement::bytes(int column)
{
    const int storage = sqlite3_column_type(handle(), column);
    if (storage == SQLITE_FLOAT) {
        // SQLite's own text for a real may drop digits.
        char *end = std::to_chars(m_number.begin(), m_number.end(), sqlite3_column_double(handle(), column)).ptr;
        if (std::string_view(m_number.data(), end).find_first_of(".en") == std::string_view::npos)
            end = std::ranges::copy(std::string_view(".0"), end).out;
        return {m_number.data(), end};
    }
    const void *data =
        storage == SQLITE_BLOB ? sqlite3_column_blob(handle(), column) : sqlite3_column_text(handle(), column);
    return {static_cast<const char *>(data), size_t(sqlite3_column_bytes(handle(), column))};
}

Cell SqliteStatement::cell(int column)
{
    if (sqlite3_column_type(handle(), column) == SQLITE_NULL)
        return std::nullopt;
    return QString::fromUtf8(QByteArrayView(bytes(column)));
}

} // namespace lakehand
