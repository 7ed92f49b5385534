#include "storage/formats/Parquet.h"

#include "storage/records/Arrow.h"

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
    Result<> open(const InputFile &file)
    {
        // Read through small buffers, so that memory does not depend on the size of a row group.
        parquet::ReaderProperties streaming;
        streaming.enable_buffered_stream();
        parquet::ArrowReaderProperties batches;
        batches.set_pre_buffer(false);
        batches.set_batch_size(8192);
        batches.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);

        parquet::arrow::FileReaderBuilder builder;
        LH_TRY(checked(builder.Open(file, streaming)));
        m_file = LH_TRY(checked(builder.properties(batches)->Build()));
        std::shared_ptr<arrow::Schema> stored;
        LH_TRY(checked(m_file->GetSchema(&stored)));
        m_schema = LH_TRY(fromArrow(*stored));
        return {};
    }

    const Schema &schema() const override { return m_schema; }
    std::optional<qint64> rowCount() const override { return m_file->parquet_reader()->metadata()->num_rows(); }

    Result<Batch> next() override
    {
        if (!m_batches)
            m_batches = LH_TRY(checked(m_file->GetRecordBatchReader()));
        const Batch batch = LH_TRY(checked(m_batches->Next()));
        if (!batch)
            return nullptr;
        arrow::ArrayVector columns;
        for (int i = 0; i < batch->num_columns(); ++i)
            columns.push_back(LH_TRY(convert(batch->column(i), m_schema[i].type)));
        return arrow::RecordBatch::Make(toArrow(m_schema), batch->num_rows(), std::move(columns));
    }

private:
    std::unique_ptr<parquet::arrow::FileReader> m_file;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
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

class ParquetAppender : public Appender
{
public:
    ParquetAppender(OutputFile file, const Schema &schema)
        : m_file(std::move(file))
        , m_schema(toArrow(schema))
    {}

    Result<> append(const Batch &batch) override
    {
        constexpr qint64 rowGroupBytes = 32 << 20;
        m_held.push_back(batch);
        m_heldBytes += bytesIn(batch);
        return m_heldBytes < rowGroupBytes ? Result<>() : flush();
    }

    Result<> flush() override
    {
        if (!m_writer)
            LH_TRY(openWriter());
        if (m_held.empty())
            return {};
        const auto table = LH_TRY(checked(arrow::Table::FromRecordBatches(m_schema, std::exchange(m_held, {}))));
        m_heldBytes = 0;
        return checked(m_writer->WriteTable(*table, table->num_rows()));
    }

    Result<> close() override
    {
        LH_TRY(flush());
        return checked(m_writer->Close());
    }

private:
    /// Waits for the first rows, which decide each column's encoding.
    Result<> openWriter()
    {
        parquet::WriterProperties::Builder properties;
        properties.compression(arrow::Compression::SNAPPY)->enable_store_decimal_as_integer();
        for (int i = 0; !m_held.empty() && i < m_schema->num_fields(); ++i) {
            if (!repeatsOften(*m_held.front()->column(i)))
                properties.disable_dictionary(m_schema->field(i)->name());
        }
        // The stored Arrow schema carries each column's source type and comment.
        const auto arrowProperties = parquet::ArrowWriterProperties::Builder().store_schema()->build();
        m_writer = LH_TRY(checked(parquet::arrow::FileWriter::Open(*m_schema, arrow::default_memory_pool(), m_file,
                                                                   properties.build(), arrowProperties)));
        return {};
    }

    OutputFile m_file;
    std::shared_ptr<arrow::Schema> m_schema;
    std::unique_ptr<parquet::arrow::FileWriter> m_writer;
    arrow::RecordBatchVector m_held;
    qint64 m_heldBytes = 0;
};

class ParquetFormat : public Format
{
public:
    QString name() const override { return "parquet"; }
    QString extension() const override { return ".parquet"; }

    HiveStorage hiveStorage() const override
    {
        const QString package = "org.apache.hadoop.hive.ql.io.parquet.";
        return {package + "MapredParquetInputFormat", package + "MapredParquetOutputFormat",
                package + "serde.ParquetHiveSerDe"};
    }

    Result<std::unique_ptr<Scanner>> openScanner(const InputFile &file) const override
    {
        auto scanner = std::make_unique<ParquetScanner>();
        LH_TRY(scanner->open(file));
        return scanner;
    }

    Result<std::unique_ptr<Appender>> openAppender(const OutputFile &file, const Schema &schema) const override
    {
        return std::make_unique<ParquetAppender>(file, schema);
    }
};

} // namespace

std::shared_ptr<const Format> parquetFormat()
{
    return std::make_shared<ParquetFormat>();
}

} // namespace lakehand
