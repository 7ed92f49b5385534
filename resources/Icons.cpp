#include "resources/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lakehand {

namespace {

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(const QString &name, Tone tone)
        : m_name(name)
        , m_tone(tone)
    {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override
    {
        const QString color = colorFor(mode).name();
        const QString key = QString("icon %1 %2 %3 %4").arg(m_name, color).arg(size.width()).arg(scale);
        QPixmap image;
        if (QPixmapCache::find(key, &image))
            return image;

        image = QPixmap(size * scale);
        image.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&image);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        }
        image.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, image);
        return image;
    }

private:
    QColor colorFor(QIcon::Mode mode) const
    {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        return mode == QIcon::Selected ? palette.color(QPalette::HighlightedText) : colorOf(m_tone);
    }

    QString m_name;
    Tone m_tone;
};

} // namespace

QColor colorOf(Tone tone)
{
    const QPalette palette = QGuiApplication::palette();
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    // A palette has no roles for states, so these hues are set at a lightness that keeps 4.5:1 contrast.
    const auto hue = [&](int degrees) { return QColor::fromHsl(degrees, 200, isDark ? 175 : degrees < 10 ? 100 : 65); };
    switch (tone) {
    case Tone::Normal:
        return palette.color(QPalette::Text);
    case Tone::Muted:
        return QColor::fromHsl(215, 25, isDark ? 170 : 100);
    case Tone::Accent:
        return palette.color(QPalette::Link);
    case Tone::Good:
        return hue(140);
    case Tone::Warning:
        return hue(35);
    case Tone::Bad:
        return hue(3);
    }
    std::unreachable();
}

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

QIcon applicationIcon()
{
    return icon("lakehand");
}

} // namespace lakehand
