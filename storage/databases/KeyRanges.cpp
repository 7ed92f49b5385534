#include "storage/databases/KeyRanges.h"

#include "storage/records/ParseValue.h"

namespace lakehand {

namespace {

/// Places a value on the number line, if its type allows.
std::optional<qint64> positionOf(const Cell &value, TypeKind kind)
{
    const std::string text = value.value_or(QString()).toStdString();
    if (kind == TypeKind::Date)
        return parseDate(text);
    if (kind == TypeKind::Timestamp || kind == TypeKind::Instant)
        return parseTimestamp(text, kind == TypeKind::Instant);
    bool isNumber = false;
    const qint64 number = value.value_or(QString()).toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString valueAtPosition(qint64 position, TypeKind kind)
{
    if (kind == TypeKind::Date)
        return formatDate(position);
    if (kind == TypeKind::Timestamp || kind == TypeKind::Instant)
        return formatTimestamp(position) + (kind == TypeKind::Instant ? "+00" : "");
    return QString::number(position);
}

/// Asks the database for the values, since only it knows the order: text has a collation.
Result<QStringList> cutsByRank(Connection &connection, const ScanRequest &request, const QString &column, int count)
{
    const QString keys =
        QString(" FROM (SELECT %1 AS k%2) AS ranked WHERE k IS NOT NULL").arg(column, request.source());
    const qint64 rows = LH_TRY(connection.query("SELECT COUNT(*)" + keys)).value(0).value(0).value_or("0").toLongLong();
    QStringList cuts;
    for (const qint64 rank : evenCuts(0, rows, count)) {
        const auto found =
            LH_TRY(connection.query("SELECT k" + keys + QString(" ORDER BY k LIMIT 1 OFFSET %1").arg(rank)));
        if (const Cell value = found.value(0).value(0))
            cuts << *value;
    }
    cuts.removeDuplicates();
    return cuts;
}

Result<QStringList> findCuts(Connection &connection, const ScanRequest &request, const Column &key, int count)
{
    const QString column = connection.quoteName(key.name);
    const TypeKind kind = key.type.kind;
    if (key.type.isInteger() || kind == TypeKind::Date || kind == TypeKind::Timestamp || kind == TypeKind::Instant) {
        const QList<Cell> bounds =
            LH_TRY(connection.query(QString("SELECT MIN(%1), MAX(%1)").arg(column) + request.source())).value(0);
        const std::optional<qint64> low = positionOf(bounds.value(0), kind);
        const std::optional<qint64> high = positionOf(bounds.value(1), kind);
        if (low && high) {
            QStringList cuts;
            for (const qint64 position : evenCuts(*low, *high, count))
                cuts << valueAtPosition(position, kind);
            return cuts;
        }
    }
    return cutsByRank(connection, request, column, count);
}

} // namespace

QList<qint64> evenCuts(qint64 low, qint64 high, int count)
{
    const Int128 span = Int128(high) - low;
    QList<qint64> cuts;
    Int128 cut = low;
    for (int i = 0; i < count - 1; ++i) {
        cut += span / count + (i < span % count ? 1 : 0);
        if (cut >= high)
            break;
        cuts << qint64(cut);
    }
    return cuts;
}

Result<QStringList> splitByKey(Connection &connection, const ScanRequest &request, const Column &key, int count)
{
    const QStringList cuts = LH_TRY(findCuts(connection, request, key, count));
    if (cuts.isEmpty())
        return QStringList{QString()};

    // The outer ranges are open, so the cover is complete whatever the cuts are.
    const QString column = connection.quoteName(key.name);
    const auto below = [&](const QString &cut) { return column + " < " + connection.quoteText(cut); };
    const auto from = [&](const QString &cut) { return column + " >= " + connection.quoteText(cut); };
    QStringList conditions{QString("(%1 OR %2 IS NULL)").arg(below(cuts.first()), column)};
    for (qsizetype i = 1; i < cuts.size(); ++i)
        conditions << from(cuts[i - 1]) + " AND " + below(cuts[i]);
    return conditions << from(cuts.last());
}

} // namespace lakehand
