#include "tests/driver/WindowDriver.h"

#include "ui/common/Page.h"
#include "ui/common/Pause.h"
#include "ui/common/Theme.h"
#include "ui/main/Workspace.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTabBar>

namespace lakehand {

namespace {

void collectRows(const QAbstractItemModel &model, const QModelIndex &parent, QStringList &rows)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells << model.index(row, column, parent).data().toString();
        rows << cells.join(" | ");
        collectRows(model, model.index(row, 0, parent), rows);
    }
}

/// To qWaitForWindowActive(), a dialog is active as soon as its parent is, before it gets any keys.
void activate(QWidget *window)
{
    window->activateWindow();
    QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == window; }));
}

} // namespace

WindowDriver::WindowDriver(const std::shared_ptr<Lake> &lake)
    : m_desktop(lake->home())
{
    m_desktop.show(lake);
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    QTRY_VERIFY_WITH_TIMEOUT(m_desktop.session().hasInventory(), patience);
}

QWidget *WindowDriver::topWindow()
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &window();
}

QWidget *WindowDriver::findVisible(const QString &name)
{
    QWidget *found = nullptr;
    std::ignore = QTest::qWaitFor(
        [&] {
            for (QWidget *widget : topWindow()->findChildren<QWidget *>(name))
                found = widget->isVisible() ? widget : found;
            return found != nullptr;
        },
        patience);
    return found;
}

void WindowDriver::click(const QString &button)
{
    auto *widget = find<QAbstractButton>(button);
    QTRY_VERIFY2_WITH_TIMEOUT(widget->isEnabled(), qPrintable(button), patience);
    // Near the left for a check box, whose label may not fill it. A tag's cross is at the right.
    const int x = widget->isCheckable() ? 8 : widget->width() - 10;
    QTest::mouseClick(widget, Qt::LeftButton, {}, {x, widget->height() / 2});
}

void WindowDriver::type(const QString &field, const QString &text)
{
    QWidget *widget = find(field);
    QTRY_VERIFY2_WITH_TIMEOUT(widget->isEnabled(), qPrintable(field), patience);
    activate(widget->window());
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
    if (QWidget *completions = QApplication::activePopupWidget())
        completions->hide();
}

void WindowDriver::answer(const QString &text)
{
    QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeModalWidget(), patience);
    auto *field = topWindow()->findChild<QLineEdit *>();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::typeKeys(const QString &text)
{
    activate(topWindow());
    QVERIFY(QApplication::focusWidget());
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate(topWindow());
    QWidget *focused = QApplication::focusWidget();
    QTest::keyClick(focused ? focused : topWindow(), key, modifiers);
}

void WindowDriver::trigger(const QString &action)
{
    auto *found = window().findChild<QAction *>(action);
    QVERIFY2(found && found->isEnabled(), qPrintable(action));
    found->trigger();
}

void WindowDriver::chooseTab(const QString &text)
{
    const auto choose = [&] {
        for (QTabBar *bar : topWindow()->findChildren<QTabBar *>()) {
            for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
                if (bar->tabText(i) == text) {
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
                    return true;
                }
            }
        }
        return false;
    };
    // A tab may get its name only once its page has loaded.
    QVERIFY2(QTest::qWaitFor(choose, patience), qPrintable("No tab " + text));
}

QPoint WindowDriver::centerOfRow(const QString &view, const QString &text, int column)
{
    auto *widget = find<QAbstractItemView>(view);
    const auto match = [&] {
        return widget->model()->match(widget->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                      Qt::MatchExactly | Qt::MatchRecursive);
    };
    QTRY_VERIFY2_WITH_TIMEOUT(!match().isEmpty(), qPrintable(text), patience);
    widget->scrollTo(match().first());
    return widget->visualRect(match().first().siblingAtColumn(column)).center();
}

void WindowDriver::clickRow(const QString &view, const QString &text, int column)
{
    const QPoint point = centerOfRow(view, text, column);
    QTest::mouseClick(find<QAbstractItemView>(view)->viewport(), Qt::LeftButton, {}, point);
}

void WindowDriver::chooseFromMenu(const QString &view, const QString &text, const QString &item)
{
    const QPoint point = centerOfRow(view, text, 0);
    QWidget *viewport = find<QAbstractItemView>(view)->viewport();
    QTest::mouseClick(viewport, Qt::RightButton, {}, point);
    QContextMenuEvent request(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &request);
    QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QMenu *>(QApplication::activePopupWidget()), patience);
    auto *menu = static_cast<QMenu *>(QApplication::activePopupWidget());
    const QList<QAction *> actions = menu->actions();
    const auto action = std::ranges::find(actions, item, &QAction::text);
    QVERIFY2(action != actions.end(), qPrintable(item));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

Page *WindowDriver::open(const ObjectRef &object)
{
    auto *workspace = window().findChild<Workspace *>();
    workspace->open(object);
    QTRY_VERIFY2_WITH_TIMEOUT(workspace->currentPage() && workspace->currentPage()->object() == object,
                              qPrintable(object.name), patience);
    return workspace->currentPage();
}

void WindowDriver::awaitQuiet()
{
    // Pages start some work only after a pause in typing, on a timer of their own.
    const auto isBusy = [this] {
        const QList<QTimer *> timers = window().findChildren<QTimer *>(pauseTimerName);
        return m_desktop.session().isWorking() || std::ranges::any_of(timers, &QTimer::isActive);
    };
    for (int calmLooks = 0; calmLooks < 3; ++calmLooks) {
        QTest::qWait(10);
        if (isBusy()) {
            QTRY_VERIFY_WITH_TIMEOUT(!isBusy(), patience);
            calmLooks = 0;
        }
    }
}

void WindowDriver::awaitNoDialog()
{
    QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), patience);
}

void WindowDriver::awaitNewWindow(const std::function<void()> &cause)
{
    const QPointer<QWidget> old = &window();
    cause();
    QTRY_VERIFY_WITH_TIMEOUT(old.isNull(), patience);
}

void WindowDriver::expectText(const QString &text)
{
    const auto shown = [&] {
        QStringList texts;
        for (const QLabel *label : topWindow()->findChildren<QLabel *>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join('\n');
    };
    QTRY_VERIFY2_WITH_TIMEOUT(shown().contains(text), qPrintable(text + " is not in:\n" + shown()), patience);
}

QStringList WindowDriver::rows(const QString &view)
{
    QStringList found;
    collectRows(*find<QAbstractItemView>(view)->model(), {}, found);
    return found;
}

void WindowDriver::expectRow(const QString &view, const QString &text)
{
    QTRY_VERIFY2_WITH_TIMEOUT(!rows(view).filter(text).isEmpty(),
                              qPrintable(text + " is not in:\n" + rows(view).mid(0, 20).join('\n')), patience);
}

void prepareApplication(const QTemporaryDir &settings)
{
    QApplication::setOrganizationName("lakehand");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    applyTheme(Theme::Light);
}

} // namespace lakehand
