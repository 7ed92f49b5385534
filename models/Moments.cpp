#include "models/Moments.h"

#include <QDateTime>
#include <QLocale>

namespace lakehand {

QString formatMoment(qint64 millisecondsSinceEpoch)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(millisecondsSinceEpoch);
    return moment.date() == QDate::currentDate() ? QLocale().toString(moment.time(), QLocale::ShortFormat)
                                                 : QLocale().toString(moment, QLocale::ShortFormat);
}

} // namespace lakehand
