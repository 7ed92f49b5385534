#include "ui/search/HighlightDelegate.h"

#include <QPainter>

namespace lakehand {

void HighlightDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    RoomyDelegate::paint(painter, option, index);
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    if (item.displayAlignment.testFlag(Qt::AlignRight))
        return;
    const QStyle *style = item.widget->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, item.widget) + 1;
    const QRect area =
        style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(margin, 3, -margin, -3);
    const QColor marker(255, 205, 0, 75); // A highlighter's yellow shows on light, dark and selected rows alike.
    for (const auto &[start, end] : m_results.shownQuery().highlights(item.text)) {
        const int left = item.fontMetrics.horizontalAdvance(item.text, int(start));
        const int right = item.fontMetrics.horizontalAdvance(item.text, int(end));
        painter->fillRect(QRect(area.x() + left, area.y(), right - left, area.height()) & area, marker);
    }
}

} // namespace lakehand
