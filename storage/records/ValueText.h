#pragma once

#include "storage/core/Task.h"
#include "storage/records/Batch.h"

#include <optional>

namespace lakehand {

/// The exact text of one value of an array whose type came from toArrow().
Cell cellAt(const arrow::Array &values, qint64 row);

QList<Cell> cellsOf(const Batch &batch, qint64 row);

QString formatDate(qint64 daysSinceEpoch);
QString formatTimestamp(qint64 microsecondsSinceEpoch);

/// Rows for a person to look at.
struct RowSample
{
    Schema schema;
    QList<QList<Cell>> rows;
};

/// Adds rows from `scanner` until it ends or `sample` has `limit` of them.
Result<> sampleRows(Scanner &scanner, qint64 limit, RowSample &sample, const Task &task);

/// Reads them only if the scanner does not know.
Result<qint64> countRows(Scanner &scanner, const Task &task);

} // namespace lakehand
