#pragma once

#include "storage/core/Option.h"
#include "storage/core/Registry.h"
#include "storage/core/Task.h"
#include "storage/records/Batch.h"

namespace arrow::io {
class OutputStream;
class RandomAccessFile;
} // namespace arrow::io

namespace lakehand {

using InputFile = std::shared_ptr<arrow::io::RandomAccessFile>;
using OutputFile = std::shared_ptr<arrow::io::OutputStream>;

/// The format option that names a codec of formats/Compression.h.
inline constexpr auto compressionOption = "compression";

/// What a format is told about a file. One that describes itself needs none of it to be read.
struct FileShape
{
    Schema schema{};
    OptionValues options{};
    QString name{};
};

/// The classes with which Hive reads a format.
struct HiveStorage
{
    QString inputFormat{};
    QString outputFormat{};
    QString serde{};

    bool operator==(const HiveStorage &) const = default;
};

/// A kind of data file.
class Format : public Interface
{
public:
    virtual QString name() const = 0;
    /// How each of its files begins. Empty if they have no such mark, and so no schema of their own.
    virtual QByteArray magic() const = 0;
    /// `token` is unique to the run.
    virtual QString fileName(int number, const QString &token, const OptionValues &options) const = 0;

    virtual HiveStorage hiveStorage() const = 0;
    /// Fails if Hive would misread such files. What it would read imperfectly adds to `warnings`.
    virtual Result<OptionValues> serdeParameters(const FileShape &shape, QStringList &warnings) const = 0;

    /// Its batches have the Arrow types that toArrow() gives for its schema.
    virtual Result<std::unique_ptr<Scanner>> openScanner(const InputFile &file, const FileShape &shape,
                                                         const Task &task) const = 0;
    /// Closing the appender leaves `file` open.
    virtual Result<std::unique_ptr<Appender>> openAppender(const OutputFile &file, const FileShape &shape) const = 0;
};

Registry<Format> &fileFormats();
/// By how the file begins. Whatever has no known mark is text.
Result<const Format *> detectFormat(const InputFile &file);

} // namespace lakehand
