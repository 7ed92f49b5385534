#pragma once

#include <QRegularExpression>
#include <algorithm>

namespace lakehand {

/// Data must not be able to drive the terminal.
inline QString printable(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

/// How wide a terminal shows it. It errs on the wide side, since a line that wraps cannot be erased.
inline qsizetype columnsOf(const QString &text)
{
    const auto isWide = [](char16_t unit) {
        return unit >= 0x1100 && (unit < 0x2000 || unit >= 0x2300) && !QChar::isSurrogate(unit);
    };
    return text.size() + std::ranges::count_if(text, isWide, [](QChar unit) { return unit.unicode(); });
}

inline QString padded(const QString &text, qsizetype columns)
{
    return text + QString(std::max<qsizetype>(columns - columnsOf(text), 0), ' ');
}

} // namespace lakehand
