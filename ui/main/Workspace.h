#pragma once

#include "models/RunsModel.h"
#include "ui/common/Page.h"

#include <QStackedWidget>

class QTabWidget;

namespace lakehand {

class WelcomePage;

/// The open pages, as tabs. Each object has at most one.
class Workspace : public QStackedWidget
{
    Q_OBJECT

public:
    Workspace(LakeSession &session, RunsModel &runs);
    ~Workspace() override;

    WelcomePage &welcome() const { return *m_welcome; }
    Page *currentPage() const;
    QList<Page *> pages() const;

    /// Does nothing for an object that has no page.
    void open(const ObjectRef &object);
    void openJob(const Job &job, const QStringList &notices = {});
    /// Asks first if there are unsaved changes.
    void requestClose(Page *page);
    /// For an object that is gone.
    void discard(const ObjectRef &object);

Q_SIGNALS:
    /// Another page is current, or its state has changed.
    void pageChanged();
    void storeRequested(const QString &url);

private:
    Page *makePage(const ObjectRef &object);
    bool showExisting(const ObjectRef &object);
    void addPage(Page *page);
    void removePage(Page *page);
    void showState();

    LakeSession &m_session;
    RunsModel &m_runs;
    WelcomePage *m_welcome;
    QTabWidget *m_tabs;
};

} // namespace lakehand
