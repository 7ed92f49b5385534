#pragma once

#include "storage/records/ColumnBuffer.h"

namespace lakehand {

/// A JSON value whose numbers keep every digit, as Qt's do not.
struct JsonNode
{
    enum class Kind { Null, Boolean, Number, String, Array, Object };

    static Result<JsonNode> parse(std::string_view text);
    std::string toJson() const;

    Kind kind = Kind::Null;
    std::string text{};
    std::string key{}; ///< Its name, in an object.
    std::vector<JsonNode> children{};
};

/// Appends a value as JSON. What JSON has no type for becomes a string, and a map with other keys a list of pairs.
void writeJson(std::string &out, const arrow::Array &values, qint64 row);
void writeJsonString(std::string &out, std::string_view text);
/// The reverse of writeJson(). If it is false, the row must be dropped.
[[nodiscard]] bool appendJson(ColumnBuffer &column, const JsonNode &value);

/// Text from which appendExact() makes the same value, which is not NULL. A nested one is JSON.
std::string exactText(const arrow::Array &values, qint64 row);
[[nodiscard]] bool appendExact(ColumnBuffer &column, std::string_view text);

} // namespace lakehand
