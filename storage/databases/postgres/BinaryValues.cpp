#include "storage/databases/postgres/BinaryValues.h"

#include "storage/records/ParseValue.h"

#include <bit>

namespace lakehand::binary {

namespace {

// PostgreSQL counts from the year 2000.
constexpr int32_t epochDays = 10957;
constexpr int64_t epochMicroseconds = epochDays * microsecondsPerDay;

template <typename T>
bool appendNumber(ColumnBuffer &column, std::string_view value)
{
    if (value.size() != sizeof(T))
        return false;
    column.append(Reader{value}.number<T>());
    return true;
}

template <typename T>
bool isInfinite(T time)
{
    return time == std::numeric_limits<T>::min() || time == std::numeric_limits<T>::max();
}

template <typename T>
bool appendTime(ColumnBuffer &column, std::string_view value, T epoch)
{
    T time = Reader{value}.number<T>();
    if (value.size() != sizeof(T) || isInfinite(time) || __builtin_add_overflow(time, epoch, &time))
        return false;
    column.append(time);
    return true;
}

/// A numeric is a sign and base-10000 digits, the first of which stands for 10000 to the power `weight`.
bool appendDecimal(ColumnBuffer &column, std::string_view value)
{
    constexpr uint16_t negative = 0x4000;
    Reader reader{value};
    const int digits = reader.number<uint16_t>();
    const int weight = reader.number<int16_t>();
    const auto sign = reader.number<uint16_t>();
    reader.number<uint16_t>(); // the display scale
    if ((sign != 0 && sign != negative) || reader.isCutShort || reader.rest.size() != size_t(digits) * 2)
        return false;

    const ColumnType &type = column.type();
    Int128 number = 0;
    for (int i = 0, place = weight * 4 + type.scale; i < digits; ++i, place -= 4) {
        const int digit = reader.number<uint16_t>();
        if (digit == 0)
            continue;
        if (digit > 9999 || place <= -4 || place >= type.precision)
            return false;
        if (place >= 0) {
            if (digit >= powersOfTen[type.precision - place])
                return false;
            number += digit * powersOfTen[place];
        } else {
            const int divisor = int(powersOfTen[-place]);
            if (digit % divisor != 0 || digit / divisor >= powersOfTen[type.precision])
                return false;
            number += digit / divisor;
        }
    }
    column.append(sign == negative ? -number : number);
    return true;
}

int dimensionsOf(const ColumnType &type)
{
    return type.kind == TypeKind::List ? 1 + dimensionsOf(type.element()) : 0;
}

bool appendElements(ColumnBuffer &column, std::span<const int32_t> lengths, Reader &reader)
{
    if (lengths.empty()) {
        const std::optional<std::string_view> element = reader.value();
        if (!element)
            column.appendNull();
        return !reader.isCutShort && (!element || append(column, *element));
    }
    for (int32_t i = 0; i < lengths.front(); ++i) {
        if (!appendElements(column.elements(), lengths.subspan(1), reader))
            return false;
    }
    column.endList();
    return true;
}

bool appendArray(ColumnBuffer &column, std::string_view value)
{
    Reader reader{value};
    const auto dimensions = reader.number<int32_t>();
    reader.bytes(8); // the null flag and the element's type
    if (dimensions == 0) {
        column.endList();
        return !reader.isCutShort;
    }
    if (dimensions != dimensionsOf(column.type()))
        return false;

    std::vector<int32_t> lengths;
    for (int32_t i = 0; i < dimensions; ++i) {
        lengths.push_back(reader.number<int32_t>());
        if (const auto lowerBound = reader.number<int32_t>(); lowerBound != 1 || lengths.back() < 1)
            return false;
    }
    return appendElements(column, lengths, reader);
}

} // namespace

bool append(ColumnBuffer &column, std::string_view value)
{
    switch (column.type().kind) {
    case TypeKind::Boolean:
        return appendNumber<uint8_t>(column, value);
    case TypeKind::Int16:
        return appendNumber<int16_t>(column, value);
    case TypeKind::Int32:
    case TypeKind::Float:
        return appendNumber<int32_t>(column, value);
    case TypeKind::Int64:
    case TypeKind::Double:
        return appendNumber<int64_t>(column, value);
    case TypeKind::Decimal:
        return appendDecimal(column, value);
    case TypeKind::Date:
        return appendTime(column, value, epochDays);
    case TypeKind::Timestamp:
    case TypeKind::Instant:
        return appendTime(column, value, epochMicroseconds);
    case TypeKind::String:
    case TypeKind::Binary:
        column.appendBytes(value);
        return true;
    case TypeKind::List:
        return appendArray(column, value);
    default:
        return false;
    }
}

QString describeRefused(const ColumnType &type, std::string_view value)
{
    switch (type.kind) {
    case TypeKind::Decimal:
        return Tr::tr("NaN or a number out of range");
    case TypeKind::Date:
        return Tr::tr("an infinite date");
    case TypeKind::Timestamp:
    case TypeKind::Instant:
        return isInfinite(Reader{value}.number<int64_t>()) ? Tr::tr("an infinite time")
                                                           : Tr::tr("a time too far ahead");
    case TypeKind::List:
        return Tr::tr("an array with unusual dimensions, bounds or elements");
    default:
        return Tr::tr("a value of the wrong size");
    }
}

} // namespace lakehand::binary
