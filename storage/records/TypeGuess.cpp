#include "storage/records/TypeGuess.h"

#include "storage/records/ParseValue.h"

#include <charconv>

namespace lakehand {

TypeKind TypeGuess::kindOf(std::string_view text)
{
    const QByteArrayView view(text);
    if (view.compare("true", Qt::CaseInsensitive) == 0 || view.compare("false", Qt::CaseInsensitive) == 0)
        return TypeKind::Boolean;
    if (parseDate(text))
        return TypeKind::Date;
    if (parseTimestamp(text, false))
        return TypeKind::Timestamp;
    if (parseTimestamp(text, true))
        return TypeKind::Instant;

    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const std::string_view whole = digits.substr(0, digits.find_first_not_of("0123456789"));
    if (digits == "NaN" || digits == "Infinity")
        return TypeKind::Double;
    // A leading zero marks a code, such as a postal code, which a number would spoil.
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (whole.empty() || (whole.size() > 1 && whole.starts_with('0')) || error != std::errc() || end != text.end())
        return TypeKind::String;
    if (digits.find_first_of("eE") != std::string_view::npos)
        return TypeKind::Double;
    m_wholeDigits = std::max(m_wholeDigits, int(whole.size()));
    m_scale = std::max(m_scale, int(digits.size() - whole.size()) - 1);
    int64_t integer = 0;
    const bool isInteger = whole == digits && std::from_chars(text.begin(), text.end(), integer).ec == std::errc();
    return isInteger ? TypeKind::Int64 : TypeKind::Decimal;
}

void TypeGuess::add(std::string_view text)
{
    if (m_kind == TypeKind::String)
        return;
    const TypeKind kind = kindOf(text);
    const TypeKind known = m_kind.value_or(kind);
    if (known == kind)
        m_kind = kind;
    else if (ColumnType{kind}.isNumber() && ColumnType{known}.isNumber())
        m_kind = kind == TypeKind::Double || known == TypeKind::Double ? TypeKind::Double : TypeKind::Decimal;
    else
        m_kind = std::minmax({kind, known}) == std::minmax({TypeKind::Date, TypeKind::Timestamp}) ? TypeKind::Timestamp
                                                                                                  : TypeKind::String;
}

ColumnType TypeGuess::type() const
{
    constexpr int digitsOfDouble = 17;
    constexpr int roomyPrecision = 18;
    if (m_kind == TypeKind::Double && m_wholeDigits > digitsOfDouble)
        return {TypeKind::String};
    if (m_kind != TypeKind::Decimal)
        return {m_kind.value_or(TypeKind::String)};
    // Room to spare, since later files may hold larger numbers.
    const int needed = m_wholeDigits + m_scale;
    return ColumnType::numeric(needed <= roomyPrecision ? roomyPrecision : std::max(needed, ColumnType::maxPrecision),
                               m_scale);
}

} // namespace lakehand
