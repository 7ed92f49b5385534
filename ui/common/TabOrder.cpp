#include "ui/common/TabOrder.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace lakehand {

namespace {

bool isReadBefore(const QWidget *first, const QWidget *second)
{
    const QRect a = first->geometry();
    const QRect b = second->geometry();
    const bool areSideBySide = a.top() <= b.bottom() && b.top() <= a.bottom();
    return areSideBySide ? a.left() < b.left() : a.top() < b.top();
}

void collectTabStops(QWidget *parent, QWidgetList &stops)
{
    // Being side by side is not transitive, which std::sort would need.
    QWidgetList children;
    for (QWidget *child : parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow())
            children.insert(std::ranges::find_if(children, std::bind_front(isReadBefore, child)), child);
    }
    for (QWidget *child : std::as_const(children)) {
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy())
            stops << child;
        collectTabStops(child, stops);
    }
}

class TabOrderKeeper : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress || !receiver->isWidgetType())
            return false;
        if (const int key = static_cast<QKeyEvent *>(event)->key(); key != Qt::Key_Tab && key != Qt::Key_Backtab)
            return false;
        QWidgetList stops;
        collectTabStops(static_cast<QWidget *>(receiver)->window(), stops);
        for (qsizetype i = 1; i < stops.size(); ++i)
            QWidget::setTabOrder(stops[i - 1], stops[i]);
        return false;
    }
};

} // namespace

void keepTabsInReadingOrder(QObject *owner)
{
    qApp->installEventFilter(new TabOrderKeeper(owner));
}

} // namespace lakehand
