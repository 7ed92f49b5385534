#pragma once

#include "storage/core/Result.h"
#include <QTimeZone>
#include <bitset>
#include <optional>

namespace lakehand {

/// The times that a line of a crontab names: minute, hour, day of the month, month and day of the week.
class Cron
{
public:
    /// Takes lists, ranges, steps, English names, and @hourly, @daily, @weekly, @monthly and @yearly.
    static Result<Cron> parse(const QString &text);

    /// The first time after `moment`. Both are milliseconds since 1970.
    ///
    /// When clocks change, a time that does not occur comes that much later, and one that occurs twice counts once.
    /// A schedule for every hour just follows the clock.
    std::optional<qint64> after(qint64 moment, const QTimeZone &zone) const;

private:
    using Values = std::bitset<64>;

    bool isOn(const QDate &date) const;
    std::optional<qint64> firstOn(const QDate &date, qint64 moment, const QTimeZone &zone) const;

    Values m_minutes;
    Values m_hours;
    Values m_days;
    Values m_months;
    Values m_weekdays;
    bool m_takesEitherDay = false; ///< As in cron, if neither kind of day begins with a star.
};

} // namespace lakehand
