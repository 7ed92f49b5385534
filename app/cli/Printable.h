#pragma once

#include <QRegularExpression>

namespace lakehand {

/// Data must not be able to drive the terminal.
inline QString printable(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

} // namespace lakehand
