#pragma once

#include "storage/core/Option.h"
#include "storage/records/Schema.h"

#include <string>

namespace lakehand {

/// The format options of text. Each holds the characters themselves, with no escapes.
namespace TextOption {
inline constexpr auto field = "field";
inline constexpr auto line = "line";
inline constexpr auto enclose = "enclose";
inline constexpr auto enclosesAll = "encloses-all";
inline constexpr auto escape = "escape";
inline constexpr auto nullString = "null-string";
inline constexpr auto nullNonString = "null-non-string";
inline constexpr auto delimiterReplacement = "delimiter-replacement";
/// Found by writing: some value had to be enclosed, or holds a line break.
inline constexpr auto hasQuoting = "has-quoting";
/// When a line has too few fields: "columns" if it has fewer than those, "any" for never, and otherwise if it differs
/// from its file's first, which may be from before a column was added.
inline constexpr auto widthOf = "width-of";
/// Lines of nothing but separators are padding, as from a spreadsheet.
inline constexpr auto skipsPadding = "skips-padding";
} // namespace TextOption

/// How Sqoop's text separates and protects values.
struct TextDialect
{
    explicit TextDialect(const OptionValues &options);

    /// Appends `value` as one field. False if these delimiters cannot hold it.
    [[nodiscard]] bool write(std::string &out, std::string_view value, const std::string &nullMarker) const;
    /// A NULL marker as it stands in a file: Sqoop escapes and encloses it like any value.
    std::string written(const std::string &nullMarker) const;
    const std::string &nullMarkerOf(const Column &column) const;

    bool holdsDelimiter(std::string_view value) const;
    /// With no delimiter flags: whether `value` would be misread unless it is quoted as in CSV.
    bool needsCsvQuotes(std::string_view value, const std::string &nullMarker) const;

    std::string field;
    std::string line;
    std::string enclose;
    std::string escape;
    std::string nullString;
    std::string nullNonString;
    bool enclosesAll;
    bool quotesAsCsv; ///< No delimiter was chosen.

private:
    void writeAsSqoop(std::string &out, std::string_view value, bool encloses) const;
};

/// The position of the quote that closes a CSV value which starts at 0, or npos.
size_t findClosingQuote(std::string_view text);
/// Appends `value` in quotes, with each of its own doubled.
void appendCsvQuoted(std::string &out, std::string_view value);
/// What lies between the quotes of a CSV value.
std::string unquoteCsv(std::string_view quoted);

} // namespace lakehand
