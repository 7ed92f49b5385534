#pragma once

#include "storage/core/Registry.h"
#include "storage/records/Batch.h"

namespace arrow::io {
class OutputStream;
class RandomAccessFile;
} // namespace arrow::io

namespace lakehand {

using InputFile = std::shared_ptr<arrow::io::RandomAccessFile>;
using OutputFile = std::shared_ptr<arrow::io::OutputStream>;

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
    /// With its dot.
    virtual QString extension() const = 0;
    virtual HiveStorage hiveStorage() const = 0;

    /// Its batches have the Arrow types that toArrow() gives for its schema.
    virtual Result<std::unique_ptr<Scanner>> openScanner(const InputFile &file) const = 0;
    /// Closing the appender leaves `file` open.
    virtual Result<std::unique_ptr<Appender>> openAppender(const OutputFile &file, const Schema &schema) const = 0;
};

Registry<Format> &fileFormats();

} // namespace lakehand
