#include "storage/databases/postgres/CopyEncoder.h"

#include "storage/databases/postgres/BinaryValues.h"
#include "storage/records/ValueBytes.h"

#include <QUuid>

#include <arrow/api.h>

namespace lakehand {

namespace {

using CopyForm = CopyEncoder::Form;

/// By the server's name for a type. A domain or an extension's type has another name, whatever it is read as.
std::optional<CopyEncoder::Field> fieldFor(const Column &target)
{
    static const QHash<QString, std::pair<TypeKind, CopyForm>> forms{
        {"boolean", {TypeKind::Boolean, CopyForm::Boolean}},
        {"smallint", {TypeKind::Int16, CopyForm::Int16}},
        {"integer", {TypeKind::Int32, CopyForm::Bits32}},
        {"bigint", {TypeKind::Int64, CopyForm::Bits64}},
        {"real", {TypeKind::Float, CopyForm::Bits32}},
        {"double precision", {TypeKind::Double, CopyForm::Bits64}},
        {"numeric", {TypeKind::Decimal, CopyForm::Decimal}},
        {"date", {TypeKind::Date, CopyForm::Date}},
        {"timestamp without time zone", {TypeKind::Timestamp, CopyForm::Time}},
        {"timestamp with time zone", {TypeKind::Instant, CopyForm::Time}},
        {"bytea", {TypeKind::Binary, CopyForm::Bytes}},
        {"text", {TypeKind::String, CopyForm::Bytes}},
        {"character", {TypeKind::String, CopyForm::Bytes}},
        {"character varying", {TypeKind::String, CopyForm::Bytes}},
        {"json", {TypeKind::String, CopyForm::Bytes}},
        {"jsonb", {TypeKind::String, CopyForm::Jsonb}},
        {"uuid", {TypeKind::String, CopyForm::Uuid}},
    };
    static const QRegularExpression modifier(R"(\((\d+)(?:,\d+)?\))");
    const auto found = forms.constFind(QString(target.sourceType).remove(modifier));
    if (found == forms.constEnd() || found->first != target.type.kind)
        return std::nullopt;
    const QRegularExpressionMatch digits = modifier.match(target.sourceType);
    const bool rounds = found->second == CopyForm::Time && digits.hasMatch();
    return CopyEncoder::Field{found->second, target.type.scale,
                              rounds ? int64_t(powersOfTen[6 - digits.captured(1).toInt()]) : 1};
}

/// Writes big-endian fields into room that is known to be enough.
struct CopyWriter
{
    /// The most that a field takes beyond its text: a length, and a decimal of 38 digits.
    static constexpr size_t mostFixedBytes = 4 + 8 + 2 * 11;

    char *end;

    template <typename T>
    void number(T value)
    {
        value = std::byteswap(value);
        std::memcpy(end, &value, sizeof value);
        end += sizeof value;
    }

    template <typename T>
    bool field(T value)
    {
        number(int32_t(sizeof value));
        number(value);
        return true;
    }

    bool text(std::string_view prefix, std::string_view bytes)
    {
        number(int32_t(prefix.size() + bytes.size()));
        end = std::ranges::copy(bytes, std::ranges::copy(prefix, end).out).out;
        return true;
    }

    /// The least and the greatest number stand for infinity.
    template <typename T>
    bool time(T value, T epoch)
    {
        return !__builtin_sub_overflow(value, epoch, &value) && value != std::numeric_limits<T>::min() && field(value);
    }

    /// Other spellings are left to the server's parser.
    bool uuid(std::string_view spelling)
    {
        const QLatin1StringView latin(spelling.data(), qsizetype(spelling.size()));
        const QUuid parsed = QUuid::fromString(latin);
        return parsed.toString(QUuid::WithoutBraces).compare(latin, Qt::CaseInsensitive) == 0
            && text({}, {reinterpret_cast<const char *>(parsed.toBytes().data), 16});
    }

    /// Base-10000 digits, with the point between two of them.
    template <typename Unsigned>
    bool decimal(Unsigned magnitude, bool isNegative, int scale)
    {
        std::array<uint16_t, 11> digits;
        int count = 0;
        const auto takeDigit = [&]<int divisor>() {
            digits[count++] = uint16_t(magnitude % divisor * (10000 / divisor));
            magnitude /= divisor;
        };
        if (scale % 4 == 1)
            takeDigit.template operator()<10>();
        else if (scale % 4 == 2)
            takeDigit.template operator()<100>();
        else if (scale % 4 == 3)
            takeDigit.template operator()<1000>();
        while (magnitude > 0)
            takeDigit.template operator()<10000>();

        number(int32_t(8 + 2 * count));
        number(int16_t(count));
        number(int16_t(count - 1 - (scale + 3) / 4));
        number(uint16_t(isNegative ? binary::negativeSign : 0));
        number(int16_t(scale));
        while (count > 0)
            number(digits[--count]);
        return true;
    }

    bool decimal(Int128 value, int scale)
    {
        using UInt128 = unsigned __int128;
        const UInt128 magnitude = value < 0 ? -UInt128(value) : UInt128(value);
        return magnitude >> 64 == 0 ? decimal(uint64_t(magnitude), value < 0, scale)
                                    : decimal(magnitude, value < 0, scale);
    }

    bool value(const CopyEncoder::Field &kind, const ValueBytes &column, int64_t row)
    {
        switch (kind.form) {
        case CopyForm::Boolean:
            return field(uint8_t(column.as<bool>(row) ? 1 : 0));
        case CopyForm::Int16:
            return field(column.as<int16_t>(row));
        case CopyForm::Bits32:
            return field(column.as<int32_t>(row));
        case CopyForm::Bits64:
            return field(column.as<int64_t>(row));
        case CopyForm::Decimal:
            return decimal(column.as<Int128>(row), kind.scale);
        case CopyForm::Date:
            return time(column.as<int32_t>(row), binary::epochDays);
        case CopyForm::Time:
            return column.as<int64_t>(row) % kind.timeStep == 0
                && time(column.as<int64_t>(row), binary::epochMicroseconds);
        case CopyForm::Bytes:
            return text({}, column.as<std::string_view>(row));
        case CopyForm::Jsonb:
            return text("\1", column.as<std::string_view>(row)); // after the version of its form
        case CopyForm::Uuid:
            return uuid(column.as<std::string_view>(row));
        }
        std::unreachable();
    }
};

} // namespace

std::optional<CopyEncoder> CopyEncoder::create(const Schema &from, const Schema &targets)
{
    CopyEncoder encoder;
    for (qsizetype i = 0; i < targets.size(); ++i) {
        const std::optional<Field> field = fieldFor(targets[i]);
        if (!field || from[i].type != targets[i].type)
            return std::nullopt;
        encoder.m_fields.push_back(*field);
    }
    return encoder;
}

bool CopyEncoder::encode(const Batch &batch, std::string &rows) const
{
    std::vector<ValueBytes> columns;
    size_t room = batch->num_rows() * (sizeof(int16_t) + m_fields.size() * CopyWriter::mostFixedBytes);
    for (const std::shared_ptr<arrow::Array> &values : batch->columns()) {
        columns.emplace_back(*values);
        if (arrow::is_binary_like(values->type_id()))
            room += static_cast<const arrow::BinaryArray &>(*values).total_values_length();
    }

    bool isExact = true;
    rows.resize_and_overwrite(room, [&](char *start, size_t) {
        CopyWriter writer{start};
        for (int64_t row = 0; row < batch->num_rows(); ++row) {
            writer.number(int16_t(m_fields.size()));
            for (size_t i = 0; i < m_fields.size(); ++i) {
                if (columns[i].isNull(row))
                    writer.number(int32_t(-1));
                else if (!writer.value(m_fields[i], columns[i], row))
                    isExact = false;
            }
        }
        return writer.end - start;
    });
    return isExact;
}

} // namespace lakehand
