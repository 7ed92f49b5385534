#include "storage/datasets/types/TimePartitions.h"

#include "storage/records/PartitionPath.h"
#include "storage/records/Position.h"

#include <QTimeZone>

#include <arrow/api.h>

namespace lakehand {

namespace {

QRegularExpressionMatch matchDayOrMonth(const QString &value)
{
    static const QRegularExpression dayOrMonth(R"(\A(\d{4})-(\d\d)(?:-(\d\d))?\z)");
    return dayOrMonth.match(value);
}

} // namespace

QStringList timePartitionFields()
{
    return {"year", "month", "day", "hour", "minute"};
}

Result<qsizetype> findTimeColumn(const Schema &schema, const QString &name)
{
    const qsizetype index = LH_TRY(findColumn(schema, name));
    if (!isTime(schema[index].type))
        return fail(ErrorKind::Usage, Tr::tr("Column \"%1\" is not a date or a time.").arg(name));
    return index;
}

Result<Batch> withTimePartitions(const Batch &batch, const Schema &schema, const QString &timeColumn, qint64 now)
{
    const QStringList fields = timePartitionFields();
    const auto times = timeColumn.isEmpty() ? nullptr : batch->column(int(LH_TRY(findTimeColumn(schema, timeColumn))));
    const Int128 microsecondsPerStep = times && times->type_id() == arrow::Type::DATE32 ? microsecondsPerDay : 1;
    std::vector<ColumnBuffer> parts;
    while (std::cmp_less(parts.size(), fields.size()))
        parts.emplace_back(ColumnType{TypeKind::Int32});
    for (int64_t row = 0; row < batch->num_rows(); ++row) {
        if (times && times->IsNull(row)) {
            std::ranges::for_each(parts, &ColumnBuffer::appendNull);
            continue;
        }
        const Int128 exact = times ? positionAt(*times, row).value_or(0) * microsecondsPerStep : Int128(now) * 1000;
        const QDateTime time =
            QDateTime::fromMSecsSinceEpoch(qint64(exact / 1000 - (exact % 1000 < 0 ? 1 : 0)), QTimeZone::UTC);
        const std::array values{time.date().year(), time.date().month(), time.date().day(), time.time().hour(),
                                time.time().minute()};
        for (size_t i = 0; i < parts.size(); ++i)
            parts[i].append(int32_t(values[i]));
    }
    arrow::ArrayVector columns = batch->columns();
    for (qsizetype i = 0; i < fields.size(); ++i)
        columns[LH_TRY(findColumn(schema, fields[i]))] = parts[i].finish();
    return arrow::RecordBatch::Make(batch->schema(), batch->num_rows(), std::move(columns));
}

QDateTime endOfPeriod(const QString &folder)
{
    const QStringList fields = timePartitionFields();
    QList<int> parts;
    for (const auto &[key, value] : parsePartitionPath(folder)) {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (const QRegularExpressionMatch date = matchDayOrMonth(value); date.hasMatch() && parts.size() < 3) {
            parts.clear();
            for (const QString &part : date.capturedTexts().mid(1))
                parts << part.toInt();
        } else if (isNumber && key.section('_', -1).toLower() == fields.value(parts.size())
                   && (number >= 1000 || !parts.isEmpty())) {
            parts << number;
        }
    }
    const QDate day(parts.value(0), parts.value(1, 1), parts.value(2, 1));
    const QTime time(parts.value(3), parts.value(4));
    if (!day.isValid() || !time.isValid())
        return {};
    const QDateTime start(day, time, QTimeZone::UTC);
    const std::array ends{start.addYears(1), start.addMonths(1), start.addDays(1), start.addSecs(3600),
                          start.addSecs(60)};
    return ends[std::min<size_t>(parts.size(), ends.size()) - 1];
}

QStringList datesNamedBy(const QString &folder)
{
    QMap<QString, QString> byStem;
    for (const auto &[key, value] : parsePartitionPath(folder)) {
        const QString unit = key.section('_', -1).toLower();
        // at_year and at_month are parts of one date.
        const QString stem = timePartitionFields().contains(unit) || unit == "date" ? key.section('_', 0, -2) : key;
        if ((unit == "year" || matchDayOrMonth(value).hasMatch()) && !byStem.contains(stem))
            byStem.insert(stem, key);
    }
    return byStem.values();
}

} // namespace lakehand
