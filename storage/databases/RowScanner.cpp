#include "storage/databases/RowScanner.h"

#include "storage/records/ParseValue.h"

namespace lakehand {

Cell RowCursor::cell(int column)
{
    return value(column).transform([](std::string_view bytes) {
        const QByteArrayView view(bytes);
        return view.isValidUtf8() ? QString::fromUtf8(view) : R"(\x)" + QString::fromLatin1(view.toByteArray().toHex());
    });
}

Result<QList<QList<Cell>>> RowCursor::readAll(qsizetype columns)
{
    QList<QList<Cell>> rows;
    while (LH_TRY(step())) {
        QList<Cell> &row = rows.emplace_back();
        for (int i = 0; i < columns; ++i)
            row << cell(i);
    }
    return rows;
}

RowScanner::RowScanner(std::unique_ptr<RowCursor> cursor, const ScanRequest &request, const Task &task)
    : m_cursor(std::move(cursor))
    , m_request(request)
    , m_schema(request.schema())
    , m_task(task)
    , m_batch(m_schema)
{}

Result<Batch> RowScanner::next()
{
    while (!m_sawEnd && !m_batch.isFull()) {
        m_sawEnd = !LH_TRY(m_cursor->step());
        if (!m_sawEnd)
            LH_TRY(appendRow());
    }
    return m_batch.finish();
}

Result<> RowScanner::appendRow()
{
    ++m_rows;
    qint64 size = 0;
    for (int i = 0; i < m_schema.size(); ++i) {
        const std::optional<std::string_view> value = m_cursor->value(i);
        size += qint64(sizeof(int64_t) + value.value_or("").size());
        if (!value) {
            m_batch.column(i).appendNull();
        } else if (!appendParsedAsUtc(m_batch.column(i), *value)) {
            m_batch.dropRow();
            const auto textOf = [&](qsizetype index) { return m_cursor->cell(int(index)); };
            return m_request.reject(i, m_rows, '\'' + textOf(i).value_or(QString()) + '\'', textOf, m_task);
        }
    }
    m_batch.endRow(size);
    return {};
}

} // namespace lakehand
