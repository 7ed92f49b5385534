#include "storage/records/ParseValue.h"

#include <QByteArrayView>

#include <charconv>
#include <chrono>

namespace lakehand {

namespace {

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// Reads a text from its front.
struct TextCursor
{
    std::string_view rest;

    bool skip(char expected)
    {
        const bool found = rest.starts_with(expected);
        if (found)
            rest.remove_prefix(1);
        return found;
    }

    std::string_view digits()
    {
        const std::string_view run = rest.substr(0, std::ranges::find_if_not(rest, isDigit) - rest.begin());
        rest.remove_prefix(run.size());
        return run;
    }

    /// Exactly `width` digits with a value below `limit`, or -1.
    int number(size_t width, int limit)
    {
        if (rest.size() < width || !std::ranges::all_of(rest.substr(0, width), isDigit))
            return -1;
        int value = 0;
        for (const char digit : rest.substr(0, width))
            value = value * 10 + digit - '0';
        rest.remove_prefix(width);
        return value < limit ? value : -1;
    }
};

template <typename T>
std::optional<T> parseWhole(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    T value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

template <typename T>
std::optional<T> parseInteger(std::string_view text)
{
    if (const std::optional<T> plain = parseWhole<T>(text))
        return plain;
    // 12.00 and 1.2e1 are whole numbers too.
    const std::optional<Int128> value = parseDecimal(text, ColumnType::maxPrecision, 0);
    const bool fits = value && *value >= std::numeric_limits<T>::min() && *value <= std::numeric_limits<T>::max();
    return fits ? std::optional(T(*value)) : std::nullopt;
}

std::optional<uint8_t> parseBoolean(std::string_view text)
{
    const auto isAnyOf = [&](std::initializer_list<const char *> words) {
        return std::ranges::any_of(
            words, [&](const char *word) { return QByteArrayView(text).compare(word, Qt::CaseInsensitive) == 0; });
    };
    if (isAnyOf({"true", "t", "1", "yes", "on"}))
        return 1;
    if (isAnyOf({"false", "f", "0", "no", "off"}))
        return 0;
    return std::nullopt;
}

/// Microseconds since midnight, from HH:MM[:SS[.fraction]].
std::optional<int64_t> readTimeOfDay(TextCursor &cursor)
{
    const int hour = cursor.number(2, 24);
    const int minute = cursor.skip(':') ? cursor.number(2, 60) : -1;
    const int second = cursor.skip(':') ? cursor.number(2, 60) : 0;
    const std::string_view fraction = cursor.skip('.') ? cursor.digits() : std::string_view();
    if (hour < 0 || minute < 0 || second < 0 || fraction.find_first_not_of('0', 6) != std::string_view::npos)
        return std::nullopt;
    int64_t time = (hour * 60 + minute) * 60 + second;
    for (size_t i = 0; i < 6; ++i)
        time = time * 10 + (i < fraction.size() ? fraction[i] - '0' : 0);
    return time;
}

/// Seconds east of UTC, from Z or ±HH[:MM[:SS]].
std::optional<int64_t> readOffset(TextCursor &cursor)
{
    cursor.skip(' ');
    if (cursor.skip('Z'))
        return 0;
    const bool west = cursor.skip('-');
    if (!west && !cursor.skip('+'))
        return std::nullopt;
    const int hours = cursor.number(2, 24);
    const int minutes = cursor.skip(':') || !cursor.rest.empty() ? cursor.number(2, 60) : 0;
    const int seconds = cursor.skip(':') ? cursor.number(2, 60) : 0;
    if (hours < 0 || minutes < 0 || seconds < 0)
        return std::nullopt;
    return (west ? -1 : 1) * ((hours * 60 + minutes) * 60 + seconds);
}

template <typename T>
bool appendIfPresent(ColumnBuffer &column, const std::optional<T> &value)
{
    if (value)
        column.append(*value);
    return value.has_value();
}

} // namespace

std::optional<Int128> parseDecimal(std::string_view text, int precision, int scale)
{
    TextCursor cursor{text};
    const bool negative = cursor.skip('-');
    if (!negative)
        cursor.skip('+');
    const std::string_view whole = cursor.digits();
    const std::string_view fraction = cursor.skip('.') ? cursor.digits() : std::string_view();
    const bool hasExponent = cursor.skip('e') || cursor.skip('E');
    const std::optional<int> exponent = hasExponent ? parseWhole<int>(cursor.rest) : 0;
    if ((whole.empty() && fraction.empty()) || !exponent || (!hasExponent && !cursor.rest.empty()))
        return std::nullopt;

    Int128 value = 0;
    int64_t place = int64_t(whole.size()) + *exponent + scale;
    for (const std::string_view digits : {whole, fraction}) {
        for (const char digit : digits) {
            --place;
            if (digit == '0')
                continue;
            if (place < 0 || place >= precision)
                return std::nullopt;
            value += (digit - '0') * powersOfTen[place];
        }
    }
    return negative ? -value : value;
}

std::optional<int32_t> parseDate(std::string_view text)
{
    TextCursor cursor{text};
    const int year = cursor.number(4, 10000);
    const int month = cursor.skip('-') ? cursor.number(2, 13) : -1;
    const int day = cursor.skip('-') ? cursor.number(2, 32) : -1;
    const auto date = std::chrono::year(year) / month / day;
    if (year < 0 || month < 0 || day < 0 || !date.ok() || !cursor.rest.empty())
        return std::nullopt;
    return int32_t(std::chrono::sys_days(date).time_since_epoch().count());
}

std::optional<int64_t> parseTimestamp(std::string_view text, bool zoned)
{
    constexpr size_t dateLength = 10;
    const std::optional<int32_t> date = parseDate(text.substr(0, dateLength));
    if (!date)
        return std::nullopt;
    TextCursor cursor{text.substr(dateLength)};
    const std::optional<int64_t> time = cursor.skip(' ') || cursor.skip('T') ? readTimeOfDay(cursor) : 0;
    const std::optional<int64_t> offset = zoned ? readOffset(cursor) : 0;
    if (!time || !offset || !cursor.rest.empty())
        return std::nullopt;
    return *date * microsecondsPerDay + *time - *offset * 1'000'000;
}

bool appendParsed(ColumnBuffer &column, std::string_view text)
{
    const ColumnType &type = column.type();
    switch (type.kind) {
    case TypeKind::Boolean:
        return appendIfPresent(column, parseBoolean(text));
    case TypeKind::Int8:
        return appendIfPresent(column, parseInteger<int8_t>(text));
    case TypeKind::Int16:
        return appendIfPresent(column, parseInteger<int16_t>(text));
    case TypeKind::Int32:
        return appendIfPresent(column, parseInteger<int32_t>(text));
    case TypeKind::Int64:
        return appendIfPresent(column, parseInteger<int64_t>(text));
    case TypeKind::Float:
        return appendIfPresent(column, parseWhole<float>(text));
    case TypeKind::Double:
        return appendIfPresent(column, parseWhole<double>(text));
    case TypeKind::Decimal:
        return appendIfPresent(column, parseDecimal(text, type.precision, type.scale));
    case TypeKind::Date: {
        const std::optional<int64_t> time = parseTimestamp(text, false);
        const bool isMidnight = time && *time % microsecondsPerDay == 0;
        return appendIfPresent(column, isMidnight ? std::optional(int32_t(*time / microsecondsPerDay)) : std::nullopt);
    }
    case TypeKind::Timestamp:
    case TypeKind::Instant:
        return appendIfPresent(column, parseTimestamp(text, type.kind == TypeKind::Instant));
    case TypeKind::String:
        if (!QByteArrayView(text).isValidUtf8())
            return false;
        [[fallthrough]];
    case TypeKind::Binary:
        column.appendBytes(text);
        return true;
    default:
        return false;
    }
}

bool appendParsedAsUtc(ColumnBuffer &column, std::string_view text)
{
    return appendParsed(column, text)
        || (column.type().kind == TypeKind::Instant && appendIfPresent(column, parseTimestamp(text, false)));
}

} // namespace lakehand
