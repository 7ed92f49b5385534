#pragma once

#include "storage/records/ParseValue.h"
#include "storage/records/ValueText.h"

namespace lakehand {

// Whole numbers, decimals, dates and times all lie on a line of whole steps. Ranges and cursors work on that line.

std::optional<Int128> positionOf(const QString &text, const ColumnType &type);
/// Nothing for NULL, or for a type that has no positions.
std::optional<Int128> positionAt(const arrow::Array &values, qint64 row);
/// Also for a column of `type` that was read as its text.
std::optional<Int128> positionAt(const arrow::Array &values, qint64 row, const ColumnType &type);
/// The reverse of positionOf().
QString textAtPosition(Int128 position, const ColumnType &type);

bool isTime(const ColumnType &type);

} // namespace lakehand
