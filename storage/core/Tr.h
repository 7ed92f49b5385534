#pragma once

#include <QCoreApplication>

namespace lakehand {

/// The one translation context, for code that is not a QObject as well as code that is.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(lakehand)
};

} // namespace lakehand
