#include "ui/runs/RunsDock.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ViewMenu.h"
#include "ui/runs/RejectsDialog.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace lakehand {

namespace {

/// Draws a thin bar under a live run's stage. Where the total is unknown, a short piece of it travels.
class ProgressDelegate : public RoomyDelegate
{
public:
    using RoomyDelegate::RoomyDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        RoomyDelegate::paint(painter, option, index);
        const QVariant percent = index.data(RunsModel::percentRole);
        if (!percent.isValid())
            return;
        const QRect track(option.rect.left() + 3, option.rect.bottom() - 3, option.rect.width() - 8, 3);
        QRect bar = track;
        bar.setWidth(track.width() * (percent.toInt() < 0 ? 20 : percent.toInt()) / 100);
        if (percent.toInt() < 0)
            bar.translate(track.width() * (QTime::currentTime().msecsSinceStartOfDay() / 40 % 80) / 100, 0);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        QColor color = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Accent);
        painter->fillRect(bar, color);
        color.setAlpha(60);
        painter->fillRect(track, color);
    }
};

} // namespace

RunsDock::RunsDock(LakeSession &session, RunsModel &runs)
    : QDockWidget(Tr::tr("Runs"))
    , m_session(session)
    , m_runs(runs)
    , m_view(makeTreeView("runs", Tr::tr("Runs"), &runs))
    , m_details(new QPlainTextEdit)
    , m_cancel(makeButton("cancelRun", Tr::tr("Cancel"), "cancelled", [this] { m_runs.cancel(currentRun().id); }))
    , m_again(makeButton("runAgain", Tr::tr("Run Again"), "run", [this] { Q_EMIT runAgainRequested(currentRun()); }))
    , m_openJob(
          makeButton("openRunJob", Tr::tr("Open Job"), "job", [this] { Q_EMIT openRequested(objectOf(currentRun())); }))
    , m_openDataset(makeButton("openRunDataset", Tr::tr("Open Dataset"), "dataset",
                               [this] { Q_EMIT openRequested({ObjectRef::Kind::Dataset, currentRun().dataset}); }))
    , m_rejects(makeButton("showRejects", Tr::tr("Rejected Rows…"), "warning",
                           [this] { showRejectedRows(m_session, currentRun(), this); }))
    , m_dismiss(makeButton("dismissRun", Tr::tr("Dismiss"), "close", [this] { m_runs.dismiss({currentRun().id}); }))
{
    setObjectName("runsDock");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(makeTitleBar());
    offerInMenu(m_view, commands());
    m_view->setIndentation(14);
    m_view->setItemDelegateForColumn(RunsModel::Outcome, new ProgressDelegate(this));
    m_details->setObjectName("runDetails");
    m_details->setAccessibleName(Tr::tr("Details of the run"));

    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    m_details->setMinimumHeight(fontMetrics().height() * 3);

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(6);
    splitter->addWidget(m_view);
    splitter->addWidget(m_details);
    splitter->setSizes({6800, 3200});
    m_stack = new ViewStack(splitter);
    m_stack->setContentsMargins(6, 0, 6, 0);
    setWidget(m_stack);
    setFocusProxy(m_view);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::dataChanged, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::rowsInserted, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::rowsInserted, this, [this](const QModelIndex &parent, int first, int last) {
        for (int row = first; row <= last; ++row) {
            if (parent.isValid() || m_runs.hasChildren(m_runs.index(row, 0)))
                m_view->setRootIsDecorated(true);
        }
    });
    connect(&runs, &RunsModel::started, this, [this](const QModelIndex &index) {
        show();
        m_view->setCurrentIndex(index);
    });
    connect(&runs, &RunsModel::failuresChanged, this, &RunsDock::showCurrent);
    connect(m_view, &QTreeView::activated, m_openJob, &QPushButton::click);
    showCurrent();
}

QWidget *RunsDock::makeTitleBar()
{
    auto *title = new TextLabel(windowTitle());
    title->setHeading(1);
    title->setWordWrap(false);
    QBoxLayout *row = makeRow({title, nullptr});
    row->setContentsMargins(8, 0, 6, 2);
    row->setSpacing(2);
    for (QPushButton *button : commands()) {
        button->setFlat(true);
        row->addWidget(button);
    }
    auto *close = new QToolButton;
    close->setIcon(icon("down", Tone::Muted));
    close->setAutoRaise(true);
    close->setAccessibleName(Tr::tr("Hide the runs"));
    close->setToolTip(close->accessibleName());
    close->setFixedHeight(m_again->sizeHint().height());
    connect(close, &QToolButton::clicked, this, &QWidget::close);
    row->addWidget(close);
    return wrap(row);
}

Run RunsDock::currentRun() const
{
    return m_runs.runAt(m_view->currentIndex());
}

void RunsDock::showCurrent()
{
    if (m_runs.rowCount() == 0)
        m_stack->showEmpty(Tr::tr("Run a job to see it here."));
    else
        m_stack->showView();

    const Run run = currentRun();
    m_cancel->setVisible(m_runs.canCancel(run.id));
    m_again->setVisible(!run.job.isEmpty() && run.state != RunState::Running && !m_session.isReadOnly()
                        && !run.isWithheld);
    m_openJob->setVisible(!run.job.isEmpty());
    m_openJob->setText(run.isWorkflow ? Tr::tr("Open Workflow") : Tr::tr("Open Job"));
    m_rejects->setVisible(run.rejects > 0);
    m_dismiss->setVisible(std::ranges::contains(m_runs.failures(), run.id, &Run::id));
    m_again->setText(run.state == RunState::Failed ? Tr::tr("Retry") : Tr::tr("Run Again"));
    m_openDataset->setVisible(!run.dataset.isEmpty());
    m_details->setVisible(m_view->currentIndex().isValid());
    if (const QString details = m_runs.detailsOf(run); details != m_details->toPlainText())
        m_details->setPlainText(details);
}

} // namespace lakehand
