#include "storage/spaces/FileTablespace.h"

#include "storage/core/Text.h"
#include "storage/records/Arrow.h"
#include "storage/records/ParseValue.h"
#include "storage/records/PartitionPath.h"
#include "storage/records/TypeNames.h"
#include "storage/spaces/FolderAppender.h"

#include <arrow/api.h>
#include <arrow/io/interfaces.h>

namespace lakehand {

namespace {

// A dot, since even `cat *` then passes over it.
constexpr auto notePrefix = ".lakehand.";

/// Gives a file's rows the columns of its table: by name, with partition values from its path.
class TableFileScanner : public Scanner
{
public:
    TableFileScanner(std::unique_ptr<Scanner> file, const TableLayout &layout, const Uri &uri)
        : m_file(std::move(file))
        , m_layout(layout)
        , m_uri(uri)
    {}

    const Schema &schema() const override { return m_layout.schema; }
    std::optional<qint64> rowCount() const override { return m_file->rowCount(); }
    QString placeOf(qint64 row) const override { return m_file->placeOf(row); }

    Result<Batch> next() override
    {
        Result<Batch> batch = nextBatch();
        const QString name = m_uri.toDisplayString();
        return batch || batch.error().message.contains(name) ? batch
                                                             : within(Tr::tr("Cannot read %1").arg(name), batch);
    }

private:
    Result<Batch> nextBatch()
    {
        const Batch batch = LH_TRY(m_file->next());
        if (!batch)
            return nullptr;
        const QStringList stored = namesOf(m_file->schema());
        arrow::ArrayVector columns;
        for (const Column &column : schema()) {
            const qsizetype index = m_layout.partitionBy.contains(column.name) ? -1 : indexOfName(stored, column.name);
            columns.push_back(LH_TRY(index < 0 ? fromPath(column, batch->num_rows())
                                               : convert(batch->column(int(index)), column.type)));
        }
        return arrow::RecordBatch::Make(toArrow(schema()), batch->num_rows(), std::move(columns));
    }

    Result<std::shared_ptr<arrow::Array>> fromPath(const Column &column, qint64 rows) const
    {
        for (const auto &[key, value] : parsePartitionPath(m_layout.location.pathTo(m_uri.parent()))) {
            if (key != column.name || value == nullPartitionValue)
                continue;
            ColumnBuffer one(column.type);
            if (!appendParsed(one, value.toStdString()))
                return fail(ErrorKind::BadData, Tr::tr("\"%1\" is not a %2.").arg(value, typeName(column.type)));
            return checked(arrow::MakeArrayFromScalar(*LH_TRY(checked(one.finish()->GetScalar(0))), rows));
        }
        return checked(arrow::MakeArrayOfNull(toArrow(column.type), rows));
    }

    std::unique_ptr<Scanner> m_file;
    TableLayout m_layout;
    Uri m_uri;
};

} // namespace

Result<std::unique_ptr<Scanner>> FileTablespace::scan(const TableLayout &layout, const Fragment &fragment,
                                                      const Task &task) const
{
    const Format *format = LH_TRY(fileFormats().find(layout.format));
    const InputFile input = LH_TRY(openInput(fragment.uri));
    const FileShape shape{layout.schema.isEmpty() ? Schema() : layout.dataColumns(), layout.formatOptions,
                          fragment.uri.toDisplayString()};
    auto file = LH_TRY(within(Tr::tr("Cannot read %1").arg(shape.name), format->openScanner(input, shape, task)));
    TableLayout wanted = layout;
    if (wanted.schema.isEmpty())
        wanted.schema = file->schema();
    return std::make_unique<TableFileScanner>(std::move(file), wanted, fragment.uri);
}

Result<QString> FileTablespace::formatOf(const Fragment &fragment) const
{
    return LH_TRY(within(fragment.uri.toDisplayString(), openInput(fragment.uri).and_then(detectFormat)))->name();
}

Result<std::optional<QByteArray>> FileTablespace::readNote(const Uri &table, const QString &name) const
{
    if (!LH_TRY(exists(table / (notePrefix + name))))
        return std::nullopt;
    const InputFile file = LH_TRY(openInput(table / (notePrefix + name)));
    return QByteArray::fromStdString(LH_TRY(checked(file->Read(LH_TRY(checked(file->GetSize())))))->ToString());
}

Result<std::unique_ptr<TableAppender>> FileTablespace::append(const Staging &staging, const TableLayout &layout,
                                                              const AppendSlot &slot) const
{
    const Format *format = LH_TRY(fileFormats().find(layout.format));
    return std::make_unique<FolderAppender>(*this, *format, staging, layout, slot);
}

Result<> FileTablespace::stageNote(const Staging &staging, const QString &name, const QByteArray &bytes) const
{
    const OutputFile file = LH_TRY(openStaged(staging, notePrefix + name));
    LH_TRY(checked(file->Write(bytes.constData(), bytes.size())));
    return checked(file->Close());
}

} // namespace lakehand
