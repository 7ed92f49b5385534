#pragma once

#include "models/RunsModel.h"
#include "ui/jobs/JobActions.h"
#include "ui/main/ObjectActions.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace lakehand {

class Navigator;
class RunsDock;
class Workspace;

/// Wires the navigator, the pages and the runs to one another and to the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(LakeSession &session, const QStringList &recentStores);
    ~MainWindow() override;

    /// Calls `then` once the user has agreed, with the button `action`, to whatever leaving would lose.
    void leave(const QString &action, const std::function<void()> &then);

Q_SIGNALS:
    /// An empty URL is for the user to choose.
    void storeRequested(const QString &url);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QString &iconName,
                        const QKeySequence &shortcut, const std::function<void()> &command);
    void buildFileMenu(QToolBar *tools);
    void buildEditMenu();
    void buildLakeMenu(QToolBar *tools);
    void buildDatasetMenu();
    void buildStoreMenu(const QStringList &recentStores);
    void buildViewMenu();
    QStringList lossesOfLeaving() const;
    void showContextMenu(const QPoint &position);
    void connectSession();
    void updateActions();
    void focusNextPane();
    void duplicateJob();
    void restoreLayout();
    void saveLayout() const;

    LakeSession &m_session;
    RunsModel m_runs;
    ObjectActions m_objectActions;
    JobActions m_jobActions;
    QUndoGroup m_undo;
    Navigator *m_navigator;
    Workspace *m_workspace;
    RunsDock *m_runsDock;
    QList<QAction *> m_creators;
    QAction *m_run = nullptr;
    QAction *m_save = nullptr;
    QAction *m_close = nullptr;
    QList<QAction *> m_jobCommands;
    QList<QAction *> m_datasetCommands;
    QAction *m_delete = nullptr;
    bool m_mayQuit = false;
};

} // namespace lakehand
