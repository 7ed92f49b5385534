#include "storage/records/Position.h"

#include <arrow/api.h>

namespace lakehand {

bool isTime(const ColumnType &type)
{
    return type.kind == TypeKind::Date || type.kind == TypeKind::Timestamp || type.kind == TypeKind::Instant;
}

std::optional<Int128> positionOf(const QString &text, const ColumnType &type)
{
    if (!isTime(type) && !type.isInteger() && type.kind != TypeKind::Decimal)
        return std::nullopt;
    if (!isTime(type))
        return parseDecimal(text.toStdString(), ColumnType::maxPrecision, type.scale);
    ColumnBuffer column(type);
    return appendParsedAsUtc(column, text.toStdString()) ? positionAt(*column.finish(), 0) : std::nullopt;
}

std::optional<Int128> positionAt(const arrow::Array &values, qint64 row)
{
    if (values.IsNull(row))
        return std::nullopt;
    const arrow::ArrayData &data = *values.data();
    switch (values.type_id()) {
    case arrow::Type::INT8:
        return data.GetValues<int8_t>(1)[row];
    case arrow::Type::INT16:
        return data.GetValues<int16_t>(1)[row];
    case arrow::Type::INT32:
    case arrow::Type::DATE32:
        return data.GetValues<int32_t>(1)[row];
    case arrow::Type::INT64:
    case arrow::Type::TIMESTAMP:
        return data.GetValues<int64_t>(1)[row];
    case arrow::Type::DECIMAL128: {
        Int128 number = 0;
        std::memcpy(&number, static_cast<const arrow::Decimal128Array &>(values).GetValue(row), sizeof number);
        return number;
    }
    default:
        return std::nullopt;
    }
}

std::optional<Int128> positionAt(const arrow::Array &values, qint64 row, const ColumnType &type)
{
    return values.type_id() == arrow::Type::STRING ? positionOf(cellAt(values, row).value_or(QString()), type)
                                                   : positionAt(values, row);
}

QString textAtPosition(Int128 position, const ColumnType &type)
{
    if (type.kind == TypeKind::Date)
        return formatDate(qint64(position));
    if (isTime(type))
        return formatTimestamp(qint64(position)) + (type.kind == TypeKind::Instant ? "+00" : "");
    ColumnBuffer column({TypeKind::Decimal, ColumnType::maxPrecision, type.scale});
    column.append(position);
    return cellAt(*column.finish(), 0).value_or(QString());
}

} // namespace lakehand
