#include "storage/records/KeyIndex.h"

#include <sqlite3.h>

namespace lakehand {

KeyIndex::KeyIndex()
    : m_mayHold(size_t(1) << 26)
{
    // An empty name gives a private file that vanishes with the process. A failure here shows at the first use.
    sqlite3_open_v2("", &m_database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    sqlite3_exec(m_database,
                 "PRAGMA journal_mode = OFF; PRAGMA cache_size = -65536; BEGIN; "
                 "CREATE TABLE entries (key BLOB PRIMARY KEY, value INTEGER) WITHOUT ROWID",
                 nullptr, nullptr, nullptr);
}

KeyIndex::~KeyIndex()
{
    sqlite3_finalize(m_find);
    sqlite3_finalize(m_set);
    sqlite3_close(m_database);
}

Result<std::optional<qint64>> KeyIndex::find(const QByteArray &key)
{
    if (!m_mayHold[qHash(key) % m_mayHold.size()])
        return std::nullopt;
    return run(m_find, "SELECT value, ?2 FROM entries WHERE key = ?1", key, 0);
}

Result<> KeyIndex::set(const QByteArray &key, qint64 value)
{
    m_mayHold[qHash(key) % m_mayHold.size()] = true;
    LH_TRY(run(m_set, "INSERT OR REPLACE INTO entries VALUES (?1, ?2)", key, value));
    return {};
}

Result<bool> KeyIndex::add(const QByteArray &key, qint64 value)
{
    if (LH_TRY(find(key)))
        return false;
    LH_TRY(set(key, value));
    return true;
}

Result<std::optional<qint64>> KeyIndex::run(sqlite3_stmt *&statement, const char *sql, const QByteArray &key,
                                            qint64 value)
{
    if (!statement)
        sqlite3_prepare_v2(m_database, sql, -1, &statement, nullptr);
    sqlite3_bind_blob(statement, 1, key.constData(), int(key.size()), SQLITE_STATIC);
    sqlite3_bind_int64(statement, 2, value);
    const int status = sqlite3_step(statement);
    const auto found = status == SQLITE_ROW ? std::optional<qint64>(sqlite3_column_int64(statement, 0)) : std::nullopt;
    sqlite3_reset(statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        return fail(ErrorKind::Failed,
                    Tr::tr("Cannot keep an index of keys in the temporary folder ($TMPDIR): %1.")
                        .arg(QString::fromUtf8(sqlite3_errstr(status))));
    }
    return found;
}

} // namespace lakehand
