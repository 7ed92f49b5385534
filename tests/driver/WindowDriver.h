#pragma once

#include "tests/support/Testing.h"
#include "ui/main/Desktop.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QWidget>

namespace lakehand {

class Page;

/// Opens the main window on a lake, and works it with mouse and key events. Widgets are found by object name.
class WindowDriver
{
public:
    static constexpr int patience = 30'000;

    explicit WindowDriver(const std::shared_ptr<Lake> &lake);

    MainWindow &window() { return *m_desktop.window(); }

    /// Waits for a visible widget of this name, in the dialog on top if there is one.
    template <typename T = QWidget>
    T *find(const QString &name)
    {
        T *widget = qobject_cast<T *>(findVisible(name));
        QVERIFY2(widget, qPrintable(name));
        return widget;
    }

    void click(const QString &button);
    /// Replaces what the field holds.
    void type(const QString &field, const QString &text);
    /// Types into the question that is open, and accepts it.
    void answer(const QString &text);
    /// Into whatever has the focus.
    void typeKeys(const QString &text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString &action);
    void chooseTab(const QString &text);
    /// Clicks the first row whose first column is `text`.
    void clickRow(const QString &view, const QString &text, int column = 0);
    /// Chooses `item` from that row's context menu.
    void chooseFromMenu(const QString &view, const QString &text, const QString &item);
    /// As a link to it would, and waits for its page.
    Page *open(const ObjectRef &object);

    /// Until the window has no work under way, and none waiting for a pause in typing.
    void awaitQuiet();
    void awaitNoDialog();
    void awaitNewWindow(const std::function<void()> &cause);

    /// Waits for a status line or a label to say `text`.
    void expectText(const QString &text);
    /// Each row of a view, as its cells joined with " | ".
    QStringList rows(const QString &view);
    /// Waits for a row that holds `text`.
    void expectRow(const QString &view, const QString &text);

    QWidget *topWindow();

private:
    QPoint centerOfRow(const QString &view, const QString &text, int column);
    QWidget *findVisible(const QString &name);

    Desktop m_desktop;
};

/// Keeps settings out of the user's own, and gives the window its real look.
void prepareApplication(const QTemporaryDir &settings);

} // namespace lakehand
