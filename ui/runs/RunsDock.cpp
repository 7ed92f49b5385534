#include "ui/runs/RunsDock.h"
#include "ui/common/Dialogs.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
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

RunsDock::RunsDock(RunsModel &runs)
    : QDockWidget(Tr::tr("Runs"))
    , m_runs(runs)
    , m_view(makeTreeView("runs", Tr::tr("Runs"), &runs))
    , m_details(new QPlainTextEdit)
    , m_cancel(makeButton("cancelRun", Tr::tr("Cancel"), "cancelled", [this] { m_runs.cancel(currentRun().id); }))
    , m_again(makeButton("runAgain", Tr::tr("Run Again"), "run", [this] { runAgain(); }))
    , m_openDataset(makeButton("openRunDataset", Tr::tr("Open Dataset"), "dataset",
                               [this] { Q_EMIT openRequested({ObjectRef::Kind::Dataset, currentRun().dataset}); }))
{
    setObjectName("runsDock");
    setFeatures(DockWidgetClosable);
    m_view->setItemDelegateForColumn(RunsModel::Outcome, new ProgressDelegate(this));
    m_details->setObjectName("runDetails");
    m_details->setAccessibleName(Tr::tr("Details of the run"));
    m_details->setPlaceholderText(Tr::tr("Select a run to see its details."));
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    m_details->setMinimumHeight(fontMetrics().height() * 3);

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(6);
    splitter->addWidget(m_view);
    splitter->addWidget(wrap(makeColumn({wrap(makeRow({m_cancel, m_again, m_openDataset, nullptr})), m_details})));
    splitter->setSizes({6800, 3200});
    m_stack = new ViewStack(splitter);
    m_stack->setContentsMargins(6, 0, 6, 0);
    setWidget(m_stack);
    setFocusProxy(m_view);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::dataChanged, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::rowsInserted, this, &RunsDock::showCurrent);
    connect(&runs, &RunsModel::started, this, [this](const QModelIndex &index) {
        show();
        m_view->setCurrentIndex(index);
    });
    connect(m_view, &QTreeView::activated, this, [this] {
        if (const Run run = currentRun(); !run.job.isEmpty())
            Q_EMIT openRequested({run.isWorkflow ? ObjectRef::Kind::Workflow : ObjectRef::Kind::Job, run.job});
    });
    showCurrent();
}

Run RunsDock::currentRun() const
{
    return m_runs.runAt(m_view->currentIndex());
}

void RunsDock::runAgain()
{
    const Run run = currentRun();
    const auto start = [this, run] { m_runs.startSaved(run.job); };
    // A workflow may delete data.
    if (run.isWorkflow)
        confirm(this, Tr::tr("Run the workflow \"%1\" again, from its first step?").arg(run.job), Tr::tr("Run"), start);
    else
        start();
}

void RunsDock::showCurrent()
{
    if (m_runs.rowCount() == 0)
        m_stack->showMessage(Tr::tr("Run a job to see it here."));
    else
        m_stack->showView();

    const Run run = currentRun();
    m_cancel->setEnabled(m_runs.canCancel(run.id));
    m_again->setEnabled(!run.job.isEmpty() && run.state != RunState::Running);
    m_again->setText(run.state == RunState::Failed ? Tr::tr("Retry") : Tr::tr("Run Again"));
    m_openDataset->setEnabled(!run.dataset.isEmpty());
    if (const QString details = m_runs.detailsOf(run); details != m_details->toPlainText())
        m_details->setPlainText(details);
}

} // namespace lakehand
