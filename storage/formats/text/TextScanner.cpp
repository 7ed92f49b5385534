#include "storage/formats/text/TextScanner.h"

#include "storage/core/Text.h"
#include "storage/formats/Compression.h"
#include "storage/formats/text/TextRecords.h"
#include "storage/records/ParseValue.h"
#include "storage/records/TypeNames.h"

namespace lakehand {

namespace {

bool appendHexPairs(ColumnBuffer &column, const std::string &text)
{
    const QByteArray digits = QByteArray::fromStdString(text).replace(' ', "");
    const QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.size() * 2 != digits.size())
        return false;
    column.appendBytes({bytes.constData(), size_t(bytes.size())});
    return true;
}

bool appendTextField(ColumnBuffer &column, const std::optional<std::string> &field)
{
    const TypeKind kind = column.type().kind;
    if (field && kind == TypeKind::Binary)
        return appendHexPairs(column, *field);
    if (field && kind == TypeKind::String)
        return appendParsed(column, *field);
    const QByteArrayView trimmed = field ? QByteArrayView(*field).trimmed() : QByteArrayView();
    if (!trimmed.isEmpty())
        return appendParsedAsUtc(column, trimmed);
    column.appendNull();
    return true;
}

class TextScanner : public Scanner
{
public:
    TextScanner(const FileShape &shape, std::function<Result<std::string>()> pieces, const Task &task)
        : m_name(shape.name)
        , m_schema(shape.schema)
        , m_records(TextDialect(shape.options), shape.schema, std::move(pieces))
        , m_task(task)
    {}

    Result<> start()
    {
        m_hasRecord = LH_TRY(m_records.next());
        for (size_t i = 0, count = m_schema.isEmpty() ? m_records.record().size() : 0; i < count; ++i)
            m_schema.append({QString("c%1").arg(i + 1)});
        return {};
    }

    const Schema &schema() const override { return m_schema; }
    QString placeOf(qint64 row) const override { return Tr::tr("line %1").arg(m_lines[row]); }

    Result<Batch> next() override
    {
        BatchBuilder batch(m_schema);
        m_lines.clear();
        for (; m_hasRecord && !batch.isFull(); m_hasRecord = LH_TRY(m_records.next())) {
            if (isBlankLine())
                continue;
            if (const std::optional<QString> problem = appendRecord(batch)) {
                batch.dropRow();
                const Error error{ErrorKind::BadData,
                                  Tr::tr("%1, line %2: %3").arg(m_name, QString::number(m_records.line()), *problem)};
                LH_TRY(m_task.reject(error, {QString::fromUtf8(QByteArrayView(m_records.text()))}));
                continue;
            }
            batch.endRow(qint64(m_records.text().size()));
            m_lines.push_back(m_records.line());
        }
        return batch.finish();
    }

private:
    /// With a single column, a blank line is a value.
    bool isBlankLine() const
    {
        return m_schema.size() > 1 && m_records.record().size() <= 1
            && m_records.text().find_first_not_of(" \t") == std::string_view::npos;
    }

    /// Returns what is wrong with the record, if anything.
    std::optional<QString> appendRecord(BatchBuilder &batch) const
    {
        const TextRecords::Record &fields = m_records.record();
        const auto columns = size_t(m_schema.size());
        if (m_records.isMalformed())
            return Tr::tr("An enclosed value is not closed, or is followed by more than a delimiter.");
        const bool hasExtras = std::ranges::any_of(fields | std::views::drop(columns),
                                                   [](const auto &field) { return field && !field->empty(); });
        const bool isUnsplit =
            fields.size() == 1 && columns > 1 && m_records.text().find_first_of(",;|\t\x01") != std::string_view::npos;
        if (hasExtras || isUnsplit) {
            return Tr::tr("The number of fields is %1, but there are %2 columns. Check --input-fields-terminated-by "
                          "and --columns.")
                .arg(fields.size())
                .arg(columns);
        }
        for (size_t i = 0; i < columns; ++i) {
            // Fields that are missing at the end are NULL, as in files from before a column was added.
            const std::optional<std::string> absent;
            const std::optional<std::string> &field = i < fields.size() ? fields[i] : absent;
            if (!appendTextField(batch.column(qsizetype(i)), field))
                return describeBadField(m_schema[qsizetype(i)], QString::fromStdString(field.value_or("")));
        }
        return std::nullopt;
    }

    static QString describeBadField(const Column &column, const QString &text)
    {
        if (column.type.kind == TypeKind::String)
            return Tr::tr("Column \"%1\" is not UTF-8 text. Save the file as UTF-8.").arg(column.name);
        QString problem = Tr::tr("Column \"%1\" holds '%2', which does not fit its type, %3.")
                              .arg(column.name, elide(text, 60), typeName(column.type));
        if (text.compare(column.name, Qt::CaseInsensitive) == 0)
            return problem + ' ' + Tr::tr("This looks like a header line. Remove it.");
        if (text.endsWith("\\N") || text.compare("NULL", Qt::CaseInsensitive) == 0)
            return problem + ' ' + Tr::tr("If it means NULL, name it with --input-null-non-string.");
        return problem;
    }

    QString m_name;
    Schema m_schema;
    TextRecords m_records;
    Task m_task;
    bool m_hasRecord = false;
    std::vector<qint64> m_lines;
};

} // namespace

Result<std::unique_ptr<Scanner>> openTextScanner(const InputFile &file, const FileShape &shape, const Task &task)
{
    auto scanner = std::make_unique<TextScanner>(shape, LH_TRY(openPieces(file, shape.name)), task);
    LH_TRY(scanner->start());
    return scanner;
}

} // namespace lakehand
