#pragma once

#include <QColor>
#include <QIcon>

namespace lakehand {

/// What a colour means. Each is readable on the current palette's background.
enum class Tone { Normal, Muted, Accent, Good, Warning, Bad };

QColor colorOf(Tone tone);

/// An icon from resources/icons. It follows the palette as that changes.
QIcon icon(const QString &name, Tone tone = Tone::Normal);
QIcon applicationIcon();

} // namespace lakehand
