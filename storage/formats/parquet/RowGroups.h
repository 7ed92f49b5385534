#pragma once

#include "storage/formats/Format.h"

namespace parquet {
class FileMetaData;
}

namespace lakehand {

/// The row groups that begin in a range of a Parquet file, or all of them.
std::vector<int> rowGroupsIn(const parquet::FileMetaData &file, const std::optional<ByteRange> &range);
/// A range for each row group whose statistics do not rule it out.
QList<ByteRange> rowGroupRanges(const parquet::FileMetaData &file, const Filter &filter);

} // namespace lakehand
