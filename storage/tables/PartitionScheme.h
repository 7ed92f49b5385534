#pragma once

#include <QStringList>
#include <optional>

namespace lakehand {

/// The names of the ways to read values from a folder's path. They are Hudi's extractors.
namespace Extractor {
inline constexpr auto none = "none";
inline constexpr auto hiveStyle = "hive_style";
inline constexpr auto singlePart = "single_part";
inline constexpr auto multiPart = "multi_part";
inline constexpr auto day = "day";
inline constexpr auto hour = "hour";
} // namespace Extractor

/// How the path of a folder gives the values of a partition.
struct PartitionScheme
{
    QString extractor = Extractor::none;
    bool isHiveStyle = true; ///< Whatever stands before the first = of a folder's name is no part of its value.
    bool decodes = true;

    /// Absent unless the path gives one value for each field.
    std::optional<QStringList> valuesOf(const QString &folder, const QStringList &fields) const;
};

/// The extractor that suits these folders.
QString inferExtractor(const QStringList &fields, const QStringList &folders);

} // namespace lakehand
