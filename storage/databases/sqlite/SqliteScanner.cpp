#include "storage/databases/sqlite/SqliteScanner.h"

#include "storage/records/ParseValue.h"

namespace lakehand {

SqliteScanner::SqliteScanner(SqliteStatement statement, const ScanRequest &request)
    : m_statement(std::move(statement))
    , m_request(request)
    , m_schema(request.schema())
    , m_batch(m_schema)
{}

Result<Batch> SqliteScanner::next()
{
    while (!m_sawEnd && !m_batch.isFull()) {
        m_sawEnd = !LH_TRY(m_statement.step());
        if (!m_sawEnd)
            LH_TRY(appendRow());
    }
    return m_batch.finish();
}

Result<> SqliteScanner::appendRow()
{
    ++m_rows;
    sqlite3_stmt *row = m_statement.handle();
    qint64 size = 0;
    for (int i = 0; i < m_schema.size(); ++i) {
        ColumnBuffer &column = m_batch.column(i);
        const int storage = sqlite3_column_type(row, i);
        size += sizeof(int64_t);
        if (storage == SQLITE_NULL) {
            column.appendNull();
        } else if (storage == SQLITE_INTEGER && column.type().kind == TypeKind::Int64) {
            column.append<int64_t>(sqlite3_column_int64(row, i));
        } else if (storage == SQLITE_FLOAT && column.type().kind == TypeKind::Double) {
            column.append(sqlite3_column_double(row, i));
        } else if (const std::string_view bytes = m_statement.bytes(i); appendParsed(column, bytes)) {
            size += qint64(bytes.size());
        } else {
            const QString value = QByteArrayView(bytes).isValidUtf8()
                ? '\'' + QString::fromUtf8(QByteArrayView(bytes)) + '\''
                : Tr::tr("bytes that are not UTF-8 text");
            return fail(
                m_request.badValue(i, m_rows, value, [&](qsizetype index) { return m_statement.cell(int(index)); }));
        }
    }
    m_batch.endRow(size);
    return {};
}

} // namespace lakehand
