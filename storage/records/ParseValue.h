#pragma once

#include "storage/records/ColumnBuffer.h"

namespace lakehand {

/// Appends the value that `text` spells. Returns false, and appends nothing, unless the column holds it exactly.
/// Floating-point columns are the exception: they take the nearest value.
[[nodiscard]] bool appendParsed(ColumnBuffer &column, std::string_view text);

/// As appendParsed(), but a moment in time that has no offset is taken to be in UTC.
[[nodiscard]] bool appendParsedAsUtc(ColumnBuffer &column, std::string_view text);

/// The digits of a decimal, scaled to an integer.
std::optional<Int128> parseDecimal(std::string_view text, int precision, int scale);
/// Days since 1970, from YYYY-MM-DD.
std::optional<int32_t> parseDate(std::string_view text);
/// Microseconds since 1970, from ISO 8601 with a space or a T. The text has an offset if and only if `zoned`.
std::optional<int64_t> parseTimestamp(std::string_view text, bool zoned);

constexpr int64_t microsecondsPerDay = 86'400'000'000;

inline constexpr auto powersOfTen = [] {
    std::array<Int128, ColumnType::maxPrecision + 1> table{1};
    for (size_t i = 1; i < table.size(); ++i)
        table[i] = table[i - 1] * 10;
    return table;
}();

} // namespace lakehand
