#pragma once

#include "storage/records/Batch.h"

#include <QDateTime>

namespace lakehand {

/// From year to minute.
QStringList timePartitionFields();
Result<qsizetype> findTimeColumn(const Schema &schema, const QString &name);
/// Fills in those fields from a column, or if none is named, from `now` in milliseconds.
Result<Batch> withTimePartitions(const Batch &batch, const Schema &schema, const QString &timeColumn, qint64 now);

/// When the period that a partition's folder names ends, in UTC. Invalid if it names none.
QDateTime endOfPeriod(const QString &folder);
/// A column for each separate date that a partition's folder names.
QStringList datesNamedBy(const QString &folder);

} // namespace lakehand
