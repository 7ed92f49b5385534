#pragma once

#include "storage/records/Batch.h"

#include <parquet/statistics.h>

namespace arrow::util {
class Codec;
}

namespace parquet {
class PageWriter;
}

namespace lakehand {

/// Makes the pages of one column of one row group, for a column that is not nested. Only compressed pages are kept.
/// Values go through a dictionary for as long as they repeat, and are written plainly from then on.
/// Like the Parquet library, it throws.
class ChunkEncoder : public Interface
{
public:
    /// `column` and `codec` must outlive it. A null `codec` does not compress.
    static std::unique_ptr<ChunkEncoder> create(const parquet::ColumnDescriptor &column, arrow::util::Codec *codec);

    virtual void addPage(const arrow::Array &values) = 0;
    virtual parquet::EncodedStatistics statistics() const = 0;
    /// Writes every page and closes `writer`. Returns their size before compression.
    virtual int64_t writeTo(parquet::PageWriter &writer) const = 0;
};

} // namespace lakehand
