#pragma once

#include "storage/core/Result.h"

#include <QByteArray>

#include <memory>
#include <optional>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace lakehand {

/// A map from keys to numbers that spills to a temporary file, so that its memory does not grow with a table.
/// One thread uses it at a time.
class KeyIndex
{
    Q_DISABLE_COPY_MOVE(KeyIndex)

public:
    KeyIndex();
    ~KeyIndex();

    Result<std::optional<qint64>> find(const QByteArray &key);
    Result<> set(const QByteArray &key, qint64 value);
    /// False, with nothing changed, if the key is there already.
    Result<bool> add(const QByteArray &key, qint64 value = 0);

private:
    Result<std::optional<qint64>> run(sqlite3_stmt *&statement, const char *sql, const QByteArray &key, qint64 value);

    sqlite3 *m_database = nullptr;
    sqlite3_stmt *m_find = nullptr;
    sqlite3_stmt *m_set = nullptr;
    std::vector<bool> m_mayHold; ///< By hash. It spares most absent keys a look-up.
};

} // namespace lakehand
