#pragma once

#include <QString>

namespace lakehand {

/// In the user's zone and language. One of today is only its time.
QString formatMoment(qint64 millisecondsSinceEpoch);

} // namespace lakehand
