#pragma once

#include <QString>

namespace lakehand {

QString productVersion();

} // namespace lakehand
