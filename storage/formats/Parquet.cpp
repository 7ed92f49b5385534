#include "storage/formats/Parquet.h"

#include "storage/formats/Compression.h"
#include "storage/records/Arrow.h"

#include "storage/formats/RowGroups.h"
#include <arrow/api.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <parquet/file_reader.h>
#include <unordered_set>

namespace lakehand {

namespace {

class ParquetScanner : public Scanner
{
public:
    Result<> open(const InputFile &file, const FileShape &shape)
    {
        // Read through small buffers, so that memory does not depend on the size of a row group.
        parquet::ReaderProperties streaming;
        streaming.enable_buffered_stream();
        streaming.set_buffer_size(1 << 20);
        parquet::ArrowReaderProperties batches;
        batches.set_pre_buffer(false);
        batches.set_batch_size(8192);
        batches.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);

        parquet::arrow::FileReaderBuilder builder;
        LH_TRY(checked(builder.Open(file, streaming)));
        m_file = LH_TRY(checked(builder.properties(batches)->Build()));
        std::shared_ptr<arrow::Schema> stored;
        LH_TRY(checked(m_file->GetSchema(&stored)));
        m_schema = withTimesAsAsked(LH_TRY(fromArrow(*stored)), shape.schema);
        m_groups = rowGroupsIn(metadata(), shape.range);
        return {};
    }

    const Schema &schema() const override { return m_schema; }
    const parquet::FileMetaData &metadata() const { return *m_file->parquet_reader()->metadata(); }

    std::optional<qint64> rowCount() const override
    {
        qint64 rows = 0;
        for (const int group : m_groups)
            rows += metadata().RowGroup(group)->num_rows();
        return rows;
    }

    Result<Batch> next() override
    {
        if (!m_batches)
            m_batches = LH_TRY(checked(m_file->GetRecordBatchReader(m_groups)));
        const Batch batch = LH_TRY(checked(m_batches->Next()));
        if (!batch)
            return nullptr;
        arrow::ArrayVector columns;
        for (int i = 0; i < batch->num_columns(); ++i) {
            const auto values = convert(batch->column(i), m_schema[i].type);
            if (!values) {
                const bool isTooFine = values.error().message.contains("timestamp[ns");
                return fail(
                    (isTooFine ? tooFineTime() : values.error()).within(Tr::tr("Column \"%1\"").arg(m_schema[i].name)));
            }
            columns.push_back(*values);
        }
        return arrow::RecordBatch::Make(toArrow(m_schema), batch->num_rows(), std::move(columns));
    }

private:
    std::unique_ptr<parquet::arrow::FileReader> m_file;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
    std::vector<int> m_groups;
    Schema m_schema;
};

/// A dictionary costs time on every value, and saves space only where values repeat.
bool repeatsOften(const arrow::Array &values)
{
    const int64_t sampled = std::min<int64_t>(values.length(), 8192);
    const int width = values.type()->byte_width();
    const bool isBytes = arrow::is_binary_like(values.type_id());
    if (!isBytes && width < 1)
        return true;

    std::unordered_set<std::string_view> distinct;
    for (int64_t row = 0; row < sampled; ++row) {
        if (isBytes)
            distinct.insert(static_cast<const arrow::BinaryArray &>(values).GetView(row));
        else
            distinct.emplace(values.data()->GetValues<char>(1, (values.offset() + row) * width), width);
    }
    return int64_t(distinct.size()) * 4 <= sampled * 3;
}

/// Every page of such a column spans nearly all its values, so a minimum and maximum, which are slow to find for
/// text, would never let a reader skip one.
bool isScatteredText(const arrow::Array &values)
{
    constexpr int64_t fewestTelling = 1000;
    if (!arrow::is_binary_like(values.type_id()) || values.length() < fewestTelling)
        return false;
    const auto &texts = static_cast<const arrow::BinaryArray &>(values);
    int64_t descents = 0;
    for (int64_t row = 1; row < texts.length(); ++row)
        descents += texts.GetView(row) < texts.GetView(row - 1) ? 1 : 0;
    return descents > texts.length() / 5 && descents < texts.length() * 4 / 5;
}

class ParquetAppender : public Appender
{
public:
    ParquetAppender(OutputFile file, const Schema &schema, arrow::Compression::type codec)
        : m_codec(codec)
        , m_file(std::move(file))
        , m_schema(toArrow(schema))
    {}

    Result<> append(const Batch &batch) override
    {
        if (!m_writer)
            LH_TRY(openWriter(batch));
        // A batch that is flushed by itself is written straight through, which leaves nothing in memory.
        if (!m_first && m_groupBytes == 0) {
            m_first = batch;
            return {};
        }
        if (m_first)
            LH_TRY(encode(std::exchange(m_first, nullptr)));
        return encode(batch);
    }

    Result<> flush() override
    {
        m_groupBytes = 0;
        if (!m_first)
            return {};
        const auto table = LH_TRY(checked(arrow::Table::FromRecordBatches({std::exchange(m_first, nullptr)})));
        return checked(m_writer->WriteTable(*table, table->num_rows()));
    }

    Result<> close() override
    {
        if (!m_writer)
            LH_TRY(openWriter(nullptr));
        LH_TRY(flush());
        return checked(m_writer->Close());
    }

private:
    /// Encodes a batch while it is still in the processor's cache. Only its compressed pages are kept.
    Result<> encode(const Batch &batch)
    {
        constexpr qint64 rowGroupBytes = 64 << 20;
        if (m_groupBytes == 0 || m_groupBytes >= rowGroupBytes) {
            LH_TRY(checked(m_writer->NewBufferedRowGroup()));
            m_groupBytes = 0;
        }
        m_groupBytes += bytesIn(batch);
        return checked(m_writer->WriteRecordBatch(*batch));
    }

    /// The first rows decide each column's encoding.
    Result<> openWriter(const Batch &sample)
    {
        parquet::WriterProperties::Builder properties;
        properties.compression(m_codec)->enable_store_decimal_as_integer()->write_batch_size(4096);
        properties.set_size_statistics_level(parquet::SizeStatisticsLevel::None);
        for (int i = 0; sample && i < m_schema->num_fields(); ++i) {
            if (!repeatsOften(*sample->column(i)))
                properties.disable_dictionary(m_schema->field(i)->name());
            if (isScatteredText(*sample->column(i)))
                properties.disable_statistics(m_schema->field(i)->name());
        }
        // The stored Arrow schema carries each column's source type and comment.
        const auto arrowProperties = parquet::ArrowWriterProperties::Builder().store_schema()->build();
        m_writer = LH_TRY(checked(parquet::arrow::FileWriter::Open(*m_schema, arrow::default_memory_pool(), m_file,
                                                                   properties.build(), arrowProperties)));
        return {};
    }

    arrow::Compression::type m_codec;
    OutputFile m_file;
    std::shared_ptr<arrow::Schema> m_schema;
    std::unique_ptr<parquet::arrow::FileWriter> m_writer;
    Batch m_first;
    qint64 m_groupBytes = 0;
};

class ParquetFormat : public Format
{
public:
    QString name() const override { return "parquet"; }
    QByteArray magic() const override { return "PAR1"; }

    // The token keeps names apart from those of earlier runs, which query engines may have cached.
    QString fileName(int number, const QString &token, const OptionValues & /*options*/) const override
    {
        return QString::asprintf("part-%05d-", number) + token + ".parquet";
    }

    Result<OptionValues> serdeParameters(const FileShape & /*shape*/, QStringList & /*warnings*/) const override
    {
        return OptionValues{{"serialization.format", "1"}};
    }

    HiveStorage hiveStorage() const override
    {
        const QString package = "org.apache.hadoop.hive.ql.io.parquet.";
        return {package + "MapredParquetInputFormat", package + "MapredParquetOutputFormat",
                package + "serde.ParquetHiveSerDe"};
    }

    Result<std::optional<QList<ByteRange>>> blocks(const InputFile &file, const Filter &filter) const override
    {
        ParquetScanner scanner;
        LH_TRY(scanner.open(file, {}));
        return rowGroupRanges(scanner.metadata(), filter);
    }

    Result<std::unique_ptr<Scanner>> openScanner(const InputFile &file, const FileShape &shape,
                                                 const Task & /*task*/) const override
    {
        auto scanner = std::make_unique<ParquetScanner>();
        LH_TRY(scanner->open(file, shape));
        return scanner;
    }

    Result<std::unique_ptr<Appender>> openAppender(const OutputFile &file, const FileShape &shape) const override
    {
        return std::make_unique<ParquetAppender>(file, shape.schema,
                                                 LH_TRY(columnarCodec(shape.options[compressionOption])));
    }
};

} // namespace

std::shared_ptr<const Format> parquetFormat()
{
    return std::make_shared<ParquetFormat>();
}

} // namespace lakehand
