#pragma once

#include "storage/core/Interface.h"
#include "storage/records/Schema.h"

#include <memory>

#include <QMap>

// Declared here so that Arrow's headers, which are slow to compile, stay out of the layers that only pass batches on.
namespace arrow {
class Array;
class RecordBatch;
} // namespace arrow

namespace lakehand {

using Batch = std::shared_ptr<arrow::RecordBatch>;

/// A source of rows. One thread uses it at a time.
class Scanner : public Interface
{
public:
    virtual const Schema &schema() const = 0;
    /// The number of rows in all, if it is known without reading them.
    virtual std::optional<qint64> rowCount() const { return std::nullopt; }
    /// Where a row of the last batch stands in its file, if there are better words for that than its number.
    virtual QString placeOf(qint64 /*row*/) const { return {}; }
    /// The next rows, or null after the last.
    virtual Result<Batch> next() = 0;
};

/// A sink for rows. One thread uses it at a time. Nothing is certain to be written until close() succeeds.
class Appender : public Interface
{
public:
    virtual Result<> append(const Batch &batch) = 0;
    /// Writes out the rows that are held in memory.
    virtual Result<> flush() = 0;
    virtual Result<> close() = 0;
    /// Format options that a reader must know, and that only writing could show.
    virtual QMap<QString, QString> findings() const { return {}; }
};

qint64 rowsIn(const Batch &batch);
qint64 bytesIn(const Batch &batch);

} // namespace lakehand
