#include "ui/main/Workspace.h"

#include "models/Forms.h"
#include "storage/core/Text.h"
#include "ui/catalogs/CatalogEditor.h"
#include "ui/connections/ConnectionEditor.h"
#include "ui/datasets/DatasetPage.h"
#include "ui/jobs/JobEditor.h"
#include "ui/main/WelcomePage.h"
#include "ui/search/SearchPage.h"
#include "ui/store/StorePage.h"
#include "ui/tablespaces/TablespaceEditor.h"
#include "ui/workflows/WorkflowEditor.h"

#include <QMessageBox>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace lakehand {

Workspace::Workspace(LakeSession &session, RunsModel &runs)
    : m_session(session)
    , m_runs(runs)
    , m_welcome(new WelcomePage(session, runs))
    , m_tabs(new QTabWidget)
{
    m_tabs->setObjectName("pages");
    m_tabs->setDocumentMode(true);
    m_tabs->setMovable(true);
    addWidget(m_welcome);
    addWidget(m_tabs);
    connect(m_welcome, &WelcomePage::openRequested, this, &Workspace::open);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Workspace::showState);
}

Workspace::~Workspace()
{
    // The current tab changes as each page is destroyed.
    m_tabs->disconnect(this);
}

Page *Workspace::currentPage() const
{
    return static_cast<Page *>(m_tabs->currentWidget());
}

QList<Page *> Workspace::pages() const
{
    QList<Page *> all;
    for (int i = 0; i < m_tabs->count(); ++i)
        all << static_cast<Page *>(m_tabs->widget(i));
    return all;
}

bool Workspace::showExisting(const ObjectRef &object)
{
    for (Page *page : pages()) {
        if (page->object() == object) {
            m_tabs->setCurrentWidget(page);
            if (object.name.isEmpty())
                page->setFocus();
            return true;
        }
    }
    return false;
}

void Workspace::open(const ObjectRef &object)
{
    if (object.kind == ObjectRef::Kind::Store && !object.name.isEmpty()) {
        Q_EMIT storeRequested(object.name);
        return;
    }
    const bool isNewObject =
        object.name.isEmpty() && object.kind != ObjectRef::Kind::Search && object.kind != ObjectRef::Kind::Store;
    if (!isNewObject && showExisting(object))
        return;
    if (object.kind == ObjectRef::Kind::Job && !isNewObject) {
        // Its tool decides its form, so it is read first.
        m_session.start(
            this, [name = object.name](const Lake &lake, const Task &) { return lake.jobs().read(name); },
            [this, object](const Result<Job> &job) {
                if (!job)
                    Q_EMIT m_session.noticed(job.error().message);
                else if (!showExisting(object))
                    openJob(*job);
            });
    } else if (Page *page = makePage(object)) {
        addPage(page);
    }
}

void Workspace::openJob(const Job &job, const QStringList &notices)
{
    addPage(new JobEditor(m_session, m_runs, job, notices));
}

Page *Workspace::makePage(const ObjectRef &object)
{
    switch (object.kind) {
    case ObjectRef::Kind::Job:
        return new JobEditor(m_session, m_runs, newJob("import"));
    case ObjectRef::Kind::Connection:
        return new ConnectionEditor(m_session, object.name);
    case ObjectRef::Kind::Dataset: {
        const Result<DatasetName> name = DatasetName::parse(object.name);
        return name ? new DatasetPage(m_session, *name) : nullptr;
    }
    case ObjectRef::Kind::Tablespace:
        return new TablespaceEditor(m_session, object.name);
    case ObjectRef::Kind::Catalog:
        return new CatalogEditor(m_session, object.name);
    case ObjectRef::Kind::Workflow:
        return new WorkflowEditor(m_session, m_runs, object.name);
    case ObjectRef::Kind::Store:
        return new StorePage(m_session);
    case ObjectRef::Kind::Search:
        return new SearchPage(m_session);
    default:
        return nullptr;
    }
}

void Workspace::addPage(Page *page)
{
    connect(page, &Page::stateChanged, this, &Workspace::showState);
    connect(page, &Page::objectGone, this, [this, page] { removePage(page); });
    connect(page, &Page::openRequested, this, &Workspace::open);
    const int index = m_tabs->addTab(page, icon(page->object().iconName()), {});

    auto *close = new QToolButton;
    close->setIcon(icon("close", Tone::Muted));
    close->setAutoRaise(true);
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(Tr::tr("Close Tab"));
    connect(close, &QToolButton::clicked, page, [this, page] { requestClose(page); });
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);

    m_tabs->setCurrentIndex(index);
    showState();
    if (page->object().name.isEmpty())
        page->setFocus();
}

void Workspace::requestClose(Page *page)
{
    if (!page->isModified()) {
        removePage(page);
        return;
    }
    m_tabs->setCurrentWidget(page);
    auto *box = new QMessageBox(QMessageBox::Question, Tr::tr("Unsaved Changes"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setText(Tr::tr("Save the changes to \"%1\"?").arg(page->title()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QMessageBox::finished, page, [this, page](int answer) {
        if (answer == QMessageBox::Save)
            page->save([this, page] { removePage(page); });
        else if (answer == QMessageBox::Discard)
            removePage(page);
    });
    box->open();
}

void Workspace::discard(const ObjectRef &object)
{
    for (Page *page : pages()) {
        if (page->object() == object)
            removePage(page);
    }
}

void Workspace::removePage(Page *page)
{
    m_tabs->removeTab(m_tabs->indexOf(page));
    page->deleteLater();
    showState();
}

void Workspace::showState()
{
    for (Page *page : pages()) {
        const QString title = elide(page->title(), 32).replace('&', "&&");
        m_tabs->setTabText(m_tabs->indexOf(page), page->isModified() ? title + " •" : title);
    }
    setCurrentIndex(m_tabs->count() == 0 ? 0 : 1);
    Q_EMIT pageChanged();
}

} // namespace lakehand
