#pragma once

#include "storage/formats/Format.h"

#include <parquet/properties.h>

namespace lakehand {

/// Measured in memory, before encoding.
constexpr qint64 parquetRowGroupBytes = 64 << 20;

/// What both appenders set.
inline parquet::WriterProperties::Builder parquetProperties(arrow::Compression::type codec)
{
    parquet::WriterProperties::Builder properties;
    properties.compression(codec)->enable_store_decimal_as_integer();
    properties.set_size_statistics_level(parquet::SizeStatisticsLevel::None);
    return properties;
}

/// For tables without lists, maps or structs. The library writes the headers, the indexes and the footer, but the pages
/// are our own, which is quicker. docs/performance.md has the measure.
Result<std::unique_ptr<Appender>> openFlatParquetAppender(const OutputFile &file, const Schema &schema,
                                                          arrow::Compression::type codec);
/// For any table. The library does all of it.
std::unique_ptr<Appender> openNestedParquetAppender(const OutputFile &file, const Schema &schema,
                                                    arrow::Compression::type codec);

} // namespace lakehand
