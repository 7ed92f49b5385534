#include "storage/records/Batch.h"

#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>

namespace lakehand {

qint64 rowsIn(const Batch &batch)
{
    return batch->num_rows();
}

qint64 bytesIn(const Batch &batch)
{
    return arrow::util::TotalBufferSize(*batch);
}

} // namespace lakehand
