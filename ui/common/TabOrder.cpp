#include "ui/common/TabOrder.h"
#include "ui/common/Widgets.h"

#include <QAbstractItemView>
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
        if (child->isVisible() && child->isEnabled() && !child->isWindow())
            children.insert(std::ranges::find_if(children, std::bind_front(isReadBefore, child)), child);
    }
    for (QWidget *child : std::as_const(children)) {
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy())
            stops << child;
        if (!qobject_cast<QAbstractItemView *>(child))
            collectTabStops(child, stops);
    }
}

void moveFocusTo(QWidget *stop, Qt::FocusReason reason)
{
    stop->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stop->setFocus(reason);
    scrollIntoView(stop);
}

// QWidget::setTabOrder() would not do: it leaves each container that has a focus proxy as a stop of its own.
class TabOrderKeeper : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        QWidget *focused = QApplication::focusWidget();
        if (event->type() != QEvent::KeyPress || receiver != focused || QApplication::activePopupWidget())
            return false;
        const auto *press = static_cast<QKeyEvent *>(event);
        const bool isTab = press->key() == Qt::Key_Tab || press->key() == Qt::Key_Backtab;
        if (!isTab || press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
            return false;
        QWidgetList stops;
        collectTabStops(focused->window(), stops);
        // It is none of them while a cell is being edited.
        const qsizetype at = stops.indexOf(focused);
        if (at < 0)
            return false;
        const bool goesBack = press->key() == Qt::Key_Backtab || press->modifiers().testFlag(Qt::ShiftModifier);
        moveFocusTo(stops[(at + stops.size() + (goesBack ? -1 : 1)) % stops.size()],
                    goesBack ? Qt::BacktabFocusReason : Qt::TabFocusReason);
        return true;
    }
};

} // namespace

void keepTabsInReadingOrder(QObject *owner)
{
    qApp->installEventFilter(new TabOrderKeeper(owner));
}

} // namespace lakehand
