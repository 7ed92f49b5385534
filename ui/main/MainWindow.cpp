#include "ui/main/MainWindow.h"

#include "models/Forms.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Theme.h"
#include "ui/datasets/DatasetPage.h"
#include "ui/jobs/JobEditor.h"
#include "ui/main/Navigator.h"
#include "ui/main/WelcomePage.h"
#include "ui/main/Workspace.h"
#include "ui/runs/RunsDock.h"

#include "models/AccessActions.h"
#include "models/DatasetActions.h"
#include "storage/core/Text.h"
#include "ui/sync/SyncDialog.h"
#include "ui/workflows/WorkflowEditor.h"
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace lakehand {

MainWindow::MainWindow(LakeSession &session, const QStringList &recentStores)
    : m_session(session)
    , m_runs(session)
    , m_objectActions(session, this)
    , m_jobActions(session, this)
    , m_navigator(new Navigator(session))
    , m_workspace(new Workspace(session, m_runs))
    , m_runsDock(new RunsDock(m_runs))
{
    setCentralWidget(m_workspace);
    addDockWidget(Qt::LeftDockWidgetArea, m_navigator);
    addDockWidget(Qt::BottomDockWidgetArea, m_runsDock);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    QToolBar *tools = addToolBar(Tr::tr("Toolbar"));
    tools->setObjectName("toolbar");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buildFileMenu(tools);
    buildEditMenu();
    buildLakeMenu(tools);
    buildDatasetMenu();
    buildStoreMenu(recentStores);
    buildViewMenu();

    connect(m_navigator, &Navigator::openRequested, m_workspace, &Workspace::open);
    connect(m_runsDock, &RunsDock::openRequested, m_workspace, &Workspace::open);
    connect(m_workspace, &Workspace::storeRequested, this, &MainWindow::storeRequested);
    connect(m_navigator, &Navigator::currentChanged, this, &MainWindow::updateActions);
    connect(m_navigator, &Navigator::menuRequested, this, &MainWindow::showContextMenu);
    connect(&m_jobActions, &JobActions::jobPasted, m_workspace, &Workspace::openJob);
    connect(&m_objectActions, &ObjectActions::made, m_workspace, &Workspace::open);
    connect(&m_objectActions, &ObjectActions::removed, m_workspace, &Workspace::discard);
    connect(m_workspace, &Workspace::pageChanged, this, [this] {
        if (const Page *page = m_workspace->currentPage())
            m_navigator->select(page->object());
        updateActions();
    });
    connectSession();
    updateActions();
    restoreLayout();
    m_workspace->welcome().setFocus();
}

MainWindow::~MainWindow()
{
    // These use our members, which would otherwise go first.
    m_workspace->disconnect(this);
    m_navigator->disconnect(this);
    delete m_runsDock;
    delete m_workspace;
}

QAction *MainWindow::addCommand(QMenu *menu, const QString &name, const QString &text, const QString &iconName,
                                const QKeySequence &shortcut, const std::function<void()> &command)
{
    QAction *action = menu->addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, shortcut, this, command);
    action->setObjectName(name);
    return action;
}

void MainWindow::buildFileMenu(QToolBar *tools)
{
    using Kind = ObjectRef::Kind;
    const auto opener = [this](Kind kind) { return [this, kind] { m_workspace->open({kind}); }; };
    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    m_creators = {
        addCommand(menu, "newJobAction", Tr::tr("&New Import"), "job", QKeySequence::New, opener(Kind::Job)),
        addCommand(menu, "newExportAction", Tr::tr("New &Export"), "export", {},
                   [this] { m_workspace->openJob(newJob("export")); }),
        addCommand(menu, "pasteAction", Tr::tr("From a Sqoop C&ommand…"), "copy", {},
                   [this] { m_jobActions.pasteCommand(); }),
        addCommand(menu, "newWorkflowAction", Tr::tr("New &Workflow"), "workflow", {}, opener(Kind::Workflow)),
        addCommand(menu, "newConnectionAction", Tr::tr("New Connect&ion"), "connect", {}, opener(Kind::Connection)),
        addCommand(menu, "newTablespaceAction", Tr::tr("New &Tablespace"), "tablespace", {}, opener(Kind::Tablespace)),
        addCommand(menu, "newCatalogAction", Tr::tr("New &Catalog"), "catalog", {}, opener(Kind::Catalog))};
    tools->addActions(m_creators);
    m_creators << addCommand(menu, "newNamespaceAction", Tr::tr("New Na&mespace…"), "namespace", {},
                             [this] { m_objectActions.createNamespace(); });
    m_creators << addCommand(menu, "newDatasetAction", Tr::tr("New &Dataset…"), "dataset", {},
                             [this] { m_objectActions.act(createDatasetAction()); })
               << addCommand(menu, "registerAction", Tr::tr("&Register Existing Data…"), {}, {},
                             [this] { m_objectActions.act(registerDatasetAction({})); });
    menu->addSeparator();
    addCommand(menu, "importSqoopAction", Tr::tr("Import a Sqoo&p Metastore…"), {}, {},
               [this] { m_jobActions.importSqoopMetastore(); });
    addCommand(menu, "importJobsAction", Tr::tr("Import &Jobs…"), {}, {}, [this] { m_jobActions.importJson(); });
    addCommand(menu, "exportJobsAction", Tr::tr("E&xport All Jobs…"), {}, {}, [this] { m_jobActions.exportJson(); });
    addCommand(menu, "importSiteAction", Tr::tr("Import T&ablespaces…"), {}, {},
               [this] { m_objectActions.transferStorageSite(false); });
    addCommand(menu, "exportSiteAction", Tr::tr("Export Tablespaces…"), {}, {},
               [this] { m_objectActions.transferStorageSite(true); });
    addCommand(menu, "sampleAction", Tr::tr("Open Sample &Lake"), {}, {},
               [this] { m_workspace->welcome().openSample(); });
    menu->addSeparator();
    m_save = addCommand(menu, "saveAction", Tr::tr("&Save"), "save", QKeySequence::Save,
                        [this] { m_workspace->currentPage()->save([] {}); });
    m_close = addCommand(menu, "closeAction", Tr::tr("Close Ta&b"), {}, Qt::CTRL | Qt::Key_W,
                         [this] { m_workspace->requestClose(m_workspace->currentPage()); });
    menu->addSeparator();
    addCommand(menu, "quitAction", Tr::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::buildEditMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction *undo = m_undo.createUndoAction(this);
    QAction *redo = m_undo.createRedoAction(this);
    undo->setObjectName("undoAction");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    m_jobCommands << addCommand(menu, "duplicateAction", Tr::tr("D&uplicate Job"), "copy", Qt::CTRL | Qt::Key_D,
                                [this] { duplicateJob(); });
    m_delete = addCommand(menu, "deleteAction", Tr::tr("&Delete…"), "delete", {},
                          [this] { m_objectActions.remove(m_navigator->currentObject()); });
}

void MainWindow::buildLakeMenu(QToolBar *tools)
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Lake"));
    const auto onJob = [this](void (JobEditor::*command)()) {
        return [this, command] { (static_cast<JobEditor *>(m_workspace->currentPage())->*command)(); };
    };
    m_run = addCommand(menu, "runAction", Tr::tr("&Run"), "run", Qt::CTRL | Qt::Key_R, [this] {
        if (auto *workflow = qobject_cast<WorkflowEditor *>(m_workspace->currentPage()))
            workflow->run();
        else
            static_cast<JobEditor *>(m_workspace->currentPage())->run();
    });
    m_jobCommands = QList<QAction *>{m_run,
                                     addCommand(menu, "overrideAction", Tr::tr("Run with &Overrides…"), {},
                                                Qt::CTRL | Qt::SHIFT | Qt::Key_R, onJob(&JobEditor::runWithOverrides)),
                                     addCommand(menu, "verifyAction", Tr::tr("&Verify Against Source"), "succeeded", {},
                                                onJob(&JobEditor::verify)),
                                     addCommand(menu, "revisionsAction", Tr::tr("Revisions of the &Job…"), {}, {},
                                                onJob(&JobEditor::showRevisions))}
        + m_jobCommands;
    menu->addSeparator();
    tools->addSeparator();
    tools->addAction(addCommand(menu, "searchAction", Tr::tr("&Search"), "search", Qt::CTRL | Qt::Key_K,
                                [this] { m_workspace->open({ObjectRef::Kind::Search}); }));
    tools->addAction(addCommand(menu, "syncAllAction", Tr::tr("Sync to &Catalogs…"), "sync", {},
                                [this] { SyncDialog::start(m_session, {}, this); }));
    addCommand(menu, "refreshAction", Tr::tr("Re&fresh"), "refresh", Qt::Key_F5,
               [this] { Q_EMIT m_session.changed(); });
}

void MainWindow::buildDatasetMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Dataset"));
    const auto page = [this] { return static_cast<DatasetPage *>(m_workspace->currentPage()); };
    m_datasetCommands << addCommand(menu, "syncAction", Tr::tr("S&ync…"), "sync", {},
                                    [page] { page()->openSyncDialog(); });
    for (const DatasetCommand &command : datasetMenu())
        m_datasetCommands << addCommand(menu, command.name, command.text, command.iconName, {},
                                        [page, command] { page()->act(command.make); });
}

void MainWindow::buildStoreMenu(const QStringList &recentStores)
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Store"));
    addCommand(menu, "storeAction", Tr::tr("&Administer"), "store", {},
               [this] { m_workspace->open({ObjectRef::Kind::Store}); });
    addCommand(menu, "consentAction", Tr::tr("&Review What Others Saved…"), "lock", {},
               [this] { m_objectActions.act(consentAction()); });
    menu->addSeparator();
    addCommand(menu, "openStoreAction", Tr::tr("&Open or Create…"), {}, {}, [this] { Q_EMIT storeRequested({}); });
    const StoreAddress &address = m_session.storeAddress();
    for (const QString &url : recentStores) {
        if (url != address.toUrl())
            addCommand(menu, url, elide(url.section('?', 0, 0), 80).replace('&', "&&"), {}, {},
                       [this, url] { Q_EMIT storeRequested(url); });
    }

    QString place =
        fontMetrics().elidedText(address.toDisplayString(), Qt::ElideMiddle, fontMetrics().averageCharWidth() * 60);
    if (address.server)
        place = (m_session.role() == Role::Viewer ? Tr::tr("%1 as %2 (read-only)") : Tr::tr("%1 as %2"))
                    .arg(place, m_session.user());
    QPushButton *switcher = makeButton("storeSwitcher", place.replace('&', "&&"), "store", [] {});
    switcher->setAccessibleName(Tr::tr("Switch stores"));
    switcher->setFlat(true);
    switcher->setMenu(menu);
    statusBar()->addPermanentWidget(switcher);
}

void MainWindow::showContextMenu(const QPoint &position)
{
    const ObjectRef object = m_navigator->currentObject();
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // These commands act on the current page, so they are offered only with this object's page in front.
    if (!object.name.isEmpty() && (object.kind == ObjectRef::Kind::Job || object.kind == ObjectRef::Kind::Dataset)) {
        m_workspace->open(object);
        menu->addActions(object.kind == ObjectRef::Kind::Job ? m_jobCommands : m_datasetCommands);
    }
    if (object.kind != ObjectRef::Kind::Dataset)
        menu->addAction(m_delete);
    menu->addSeparator();
    menu->addActions(m_creators);
    menu->popup(position);
}

void MainWindow::buildViewMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions({m_navigator->toggleViewAction(), m_runsDock->toggleViewAction()});
    addCommand(menu, "filterAction", Tr::tr("&Filter Navigator"), {}, QKeySequence::Find,
               [this] { m_navigator->focusFilter(); });
    addCommand(menu, "nextPaneAction", Tr::tr("Next &Pane"), {}, Qt::Key_F6, [this] { focusNextPane(); });

    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(this);
    for (const auto &[theme, title] :
         {std::pair(Theme::System, Tr::tr("&System")), std::pair(Theme::Light, Tr::tr("&Light")),
          std::pair(Theme::Dark, Tr::tr("&Dark"))}) {
        QAction *action = group->addAction(themes->addAction(title, this, [chosen = theme] { applyTheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    }
}

void MainWindow::connectSession()
{
    connect(&m_session, &LakeSession::noticed, this,
            [this](const QString &message) { statusBar()->showMessage(message, 20'000); });
    connect(&m_session, &LakeSession::passwordNeeded, this,
            [this](const QString &prompt, const LakeSession::PasswordReply &reply) {
                askForText(this, Tr::tr("Password"), prompt, QLineEdit::Password,
                           [reply](const std::optional<QString> &text) {
                               reply(text ? Result<Secret>(Secret(*text)) : cancelled());
                           });
            });
}

void MainWindow::updateActions()
{
    Page *page = m_workspace->currentPage();
    const ObjectRef selected = m_navigator->currentObject();
    m_undo.setActiveStack(page ? page->undoStack() : nullptr);
    m_save->setEnabled(qobject_cast<FormPage *>(page));
    m_close->setEnabled(page);
    for (QAction *command : std::as_const(m_jobCommands))
        command->setEnabled(qobject_cast<JobEditor *>(page));
    m_run->setEnabled(m_run->isEnabled() || qobject_cast<WorkflowEditor *>(page));
    for (QAction *command : std::as_const(m_datasetCommands))
        command->setEnabled(qobject_cast<DatasetPage *>(page));
    m_delete->setEnabled(selected.kind != ObjectRef::Kind::None && !selected.name.isEmpty());
}

void MainWindow::focusNextPane()
{
    QWidget *page = m_workspace->currentPage();
    QList<QWidget *> panes{m_navigator, page ? page : &m_workspace->welcome(), m_runsDock};
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    const auto current =
        std::ranges::find_if(panes, [](QWidget *pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    panes[(current - panes.begin() + 1) % panes.size()]->setFocus();
}

void MainWindow::duplicateJob()
{
    Job copy = static_cast<JobEditor *>(m_workspace->currentPage())->job();
    copy.name = Tr::tr("%1_copy").arg(copy.name);
    copy.revision = 0;
    m_workspace->openJob(copy);
}

QStringList MainWindow::lossesOfLeaving() const
{
    QStringList losses;
    if (const int count = int(std::ranges::count_if(m_workspace->pages(), &Page::isModified)); count > 0)
        losses << Tr::tr("Unsaved changes in %Ln tab(s) will be lost.", nullptr, count);
    if (m_runs.liveCount() > 0)
        losses << Tr::tr("%Ln running job(s) will be cancelled.", nullptr, m_runs.liveCount());
    return losses;
}

void MainWindow::leave(const QString &action, const std::function<void()> &then)
{
    saveLayout();
    if (const QStringList losses = lossesOfLeaving(); losses.isEmpty())
        then();
    else
        confirm(this, losses.join('\n'), action, then);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (lossesOfLeaving().isEmpty() || m_mayQuit) {
        saveLayout();
        return;
    }
    event->ignore();
    leave(Tr::tr("Quit"), [this] {
        m_mayQuit = true;
        close();
    });
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 40)));
    if (!restoreState(settings.value("window/state").toByteArray())) {
        resizeDocks({m_navigator}, {230}, Qt::Horizontal);
        resizeDocks({m_runsDock}, {160}, Qt::Vertical);
    }
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
}

} // namespace lakehand
