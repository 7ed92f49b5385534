#include "ui/common/Theme.h"
#include "resources/Icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QPushButton>
#include <QSettings>
#include <QStyleHints>
#include <QStyleOption>

namespace lakehand {

namespace {

/// Fusion, with our own icons, room between the cells of a row, and a focus that can be seen.
class RoomyStyle : public QProxyStyle
{
public:
    RoomyStyle()
        : QProxyStyle("Fusion")
    {}

    /// Fusion's own outline is lost on a dark background.
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_FrameTabWidget
            && option->palette.color(QPalette::Base).lightness() < 128) // Too light for muted text.
            painter->fillRect(option->rect.adjusted(1, 1, -1, -2), option->palette.window());
        if (element == PE_PanelButtonCommand && isPrimary(widget)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option->palette.color(QPalette::Active, QPalette::Highlight)
                                  .darker(option->state & State_Sunken          ? 125
                                              : option->state & State_MouseOver ? 110
                                                                                : 100));
            painter->drawRoundedRect(option->rect, 3, 3);
            painter->restore();
        }
        if (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange)
            && qobject_cast<const QAbstractButton *>(widget)) {
            painter->save();
            painter->setPen(
                QPen(isPrimary(widget) ? option->palette.color(QPalette::HighlightedText) : colorOf(Tone::Accent), 2));
            painter->drawRect(option->rect.adjusted(1, 1, -1, -1));
            painter->restore();
        }
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (element != CE_PushButtonLabel || !button || !isPrimary(widget)) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, label.palette.color(QPalette::HighlightedText));
        label.icon = label.icon.isNull()
            ? QIcon()
            : QIcon(label.icon.pixmap(label.iconSize, widget->devicePixelRatio(), QIcon::Selected));
        QProxyStyle::drawControl(element, &label, painter, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        static const QMap<StandardPixmap, std::pair<QString, Tone>> own{
            {SP_MessageBoxInformation, {"info", Tone::Accent}},
            {SP_MessageBoxQuestion, {"question", Tone::Accent}},
            {SP_MessageBoxWarning, {"failed", Tone::Bad}},
            {SP_LineEditClearButton, {"close", Tone::Muted}},
            {SP_TitleBarCloseButton, {"close", Tone::Muted}},
            {SP_DirIcon, {"namespace", Tone::Normal}},
            {SP_FileIcon, {"file", Tone::Normal}}};
        return own.contains(which) ? icon(own[which].first, own[which].second)
                                   : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        if (hint == SH_DialogButtonLayout) // Cancel comes first, as in our own dialogs.
            return QDialogButtonBox::GnomeLayout;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        if (metric == PM_FocusFrameHMargin && qobject_cast<const QAbstractItemView *>(widget))
            return 5;
        if (metric == PM_MessageBoxIconSize)
            return 32;
        return metric == PM_HeaderMargin ? 5 : QProxyStyle::pixelMetric(metric, option, widget);
    }

private:
    static bool isPrimary(const QWidget *widget)
    {
        return widget && widget->isEnabled() && widget->property(primaryProperty).toBool();
    }
};

QPalette themedPalette(bool isDark)
{
    const auto pick = [&](const char *light, const char *dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick("#f7f8fa", "#363a41"), pick("#f1f3f6", "#2a2d33"));
    const QColor text = pick("#1c2128", "#e6e9ee");
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick("#8c939e", "#7d848f"));
    }
    palette.setColor(QPalette::Base, pick("#ffffff", "#1e2126"));
    palette.setColor(QPalette::AlternateBase, pick("#f6f8fb", "#24272d"));
    palette.setColor(QPalette::ToolTipBase, pick("#ffffff", "#363a41"));
    palette.setColor(QPalette::Mid, pick("#d3d8e0", "#464b54"));
    palette.setColor(QPalette::PlaceholderText, pick("#656d79", "#9aa2ad"));
    palette.setColor(QPalette::Highlight, pick("#1667b8", "#2b6cb0"));
    palette.setColor(QPalette::Accent, pick("#1667b8", "#4d94db"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick("#1667b8", "#7ab8f5"));
    return palette;
}

} // namespace

Theme savedTheme()
{
    return Theme(std::clamp(QSettings().value("theme").toInt(), int(Theme::System), int(Theme::Dark)));
}

void applyTheme(Theme theme)
{
    QSettings().setValue("theme", int(theme));
    QStyleHints *hints = QApplication::styleHints();
    if (!qobject_cast<QProxyStyle *>(QApplication::style())) {
        QApplication::setStyle(new RoomyStyle);
        QObject::connect(hints, &QStyleHints::colorSchemeChanged, qApp, [] { applyTheme(savedTheme()); });
    }
    QApplication::setPalette(
        themedPalette(theme == Theme::System ? hints->colorScheme() == Qt::ColorScheme::Dark : theme == Theme::Dark));
}

} // namespace lakehand
