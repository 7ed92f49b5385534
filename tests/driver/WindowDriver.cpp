#include "tests/driver/WindowDriver.h"

#include "ui/common/Theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>

namespace lakehand {

namespace {

constexpr int patience = 30'000;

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

} // namespace

WindowDriver::WindowDriver(const std::shared_ptr<Lake> &lake)
    : m_desktop(lake->home())
{
    m_desktop.show(lake);
    QVERIFY(QTest::qWaitForWindowActive(&window()));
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
    widget->window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(widget->window()));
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

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    topWindow()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(topWindow()));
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

void WindowDriver::clickRow(const QString &view, const QString &text)
{
    auto *widget = find<QAbstractItemView>(view);
    const auto match = [&] {
        return widget->model()->match(widget->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                      Qt::MatchExactly | Qt::MatchRecursive);
    };
    QTRY_VERIFY2_WITH_TIMEOUT(!match().isEmpty(), qPrintable(text), patience);
    widget->scrollTo(match().first());
    QTest::mouseClick(widget->viewport(), Qt::LeftButton, {}, widget->visualRect(match().first()).center());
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
