#include "models/RunsModel.h"

#include "storage/core/Text.h"

#include <QDateTime>
#include <QLocale>

namespace lakehand {

RunsModel::RunsModel(LakeSession &session, QObject *parent)
    : TreeModel({Tr::tr("State"), Tr::tr("Job"), Tr::tr("Started"), Tr::tr("Duration"), Tr::tr("Rows"),
                 Tr::tr("Rejects"), Tr::tr("Rows/s"), Tr::tr("Result")},
                {Duration, Rows, Rejects, Rate}, parent)
    , m_session(session)
    , m_request(session)
{
    connect(&session, &LakeSession::changed, this, &RunsModel::reload);
    connect(&session, &LakeSession::polled, this, [this] {
        if (!m_request.isRunning())
            reload();
    });
    m_tick.setInterval(std::chrono::milliseconds(200));
    connect(&m_tick, &QTimer::timeout, this, &RunsModel::showRuns);
    reload();
}

void RunsModel::start(const Job &job, QObject *owner, const std::function<void(const Result<Run> &)> &done)
{
    const auto live = std::make_shared<Live>();
    m_live << live;
    m_tick.start();

    const auto onStarted = [this, live, session = &m_session, self = QPointer<QObject>(this)](qint64 id) {
        session->post(self, [=, this] {
            live->id = id;
            reload();
        });
    };
    const auto onFinished = [this, live, done, guard = QPointer(owner)](const Result<Run> &run) {
        m_live.removeOne(live);
        if (m_live.isEmpty())
            m_tick.stop();
        if (guard)
            done(run);
        else if (!run && live->id == 0) // It never got as far as a row of its own.
            Q_EMIT m_session.noticed(run.error().message);
        Q_EMIT m_session.changed();
    };
    live->stop = m_session.start(
        this, [=](const Lake &lake, const Task &task) { return lake.jobs().run(job, task, onStarted); }, onFinished,
        {[live](const Progress &progress) { live->progress = progress; },
         [this, live](const QString &notice) { m_notices[live->id] << notice; }});
}

void RunsModel::startSaved(const QString &name)
{
    m_session.start(
        this, [name](const Lake &lake, const Task &) { return lake.jobs().read(name); },
        [this](const Result<Job> &job) {
            if (job)
                start(*job);
            else
                Q_EMIT m_session.noticed(job.error().message);
        });
}

const RunsModel::Live *RunsModel::liveRun(qint64 id) const
{
    const auto found = std::ranges::find(m_live, id, &Live::id);
    return found == m_live.end() || id == 0 ? nullptr : found->get();
}

bool RunsModel::canCancel(qint64 id) const
{
    const Live *live = liveRun(id);
    return live && !live->stop.stop_requested();
}

void RunsModel::cancel(qint64 id)
{
    if (const Live *live = liveRun(id))
        std::stop_source(live->stop).request_stop();
    showRuns();
}

QString RunsModel::detailsOf(const Run &run) const
{
    QStringList paragraphs{run.state == RunState::Cancelled
                               ? Tr::tr("Cancelled. Nothing was published, and any earlier data was kept.")
                               : run.message};
    if (run.lastValueBefore != run.lastValueAfter)
        paragraphs
            << Tr::tr("Last value before: %1\nLast value after: %2").arg(run.lastValueBefore, run.lastValueAfter);
    paragraphs << (run.log.isEmpty() ? m_notices.value(run.id) : run.log).join('\n') << run.command;
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QVariant RunsModel::data(const QModelIndex &index, int role) const
{
    if (role != percentRole)
        return TreeModel::data(index, role);
    const Live *live = liveRun(TreeModel::data(index, keyRole).toLongLong());
    if (!live)
        return {};
    const Progress &progress = live->progress;
    return progress.total > 0 ? int(std::min<qint64>(progress.done * 100 / progress.total, 100)) : -1;
}

void RunsModel::reload()
{
    constexpr int runsShown = 200;
    m_request.start(
        [](const Lake &lake, const Task &task) -> Result<QList<Run>> {
            LH_TRY(lake.recover(task));
            return lake.jobs().recentRuns({}, runsShown);
        },
        [this](const Result<QList<Run>> &runs) {
            if (!runs)
                return;
            m_runs = *runs;
            showRuns();
        });
}

void RunsModel::showRuns()
{
    QList<TreeRow> rows;
    for (const Run &run : std::as_const(m_runs))
        rows << rowFor(run);
    setRows(rows);

    for (const auto &live : std::as_const(m_live)) {
        const auto run = std::ranges::find(m_runs, live->id, &Run::id);
        if (run != m_runs.end() && !std::exchange(live->isAnnounced, true))
            Q_EMIT started(index(int(run - m_runs.begin()), 0));
    }
}

TreeRow RunsModel::rowFor(const Run &run) const
{
    static const QList<std::pair<QString, Tone>> looks{
        {"running", Tone::Accent}, {"succeeded", Tone::Good}, {"failed", Tone::Bad}, {"cancelled", Tone::Warning}};
    const auto &[iconName, tone] = looks[int(run.state)];

    const Live *live = liveRun(run.id);
    const bool isCancelling = live && live->stop.stop_requested() && run.state == RunState::Running;
    const qint64 rows = live ? live->progress.done : run.rows;
    const bool hasRows = live || run.state == RunState::Succeeded || run.rows > 0;
    QString outcome = run.state == RunState::Failed || run.dataset.isEmpty() ? run.message : run.dataset;
    if (live)
        outcome = live->progress.stage;
    else if (run.state == RunState::Cancelled)
        outcome = Tr::tr("Earlier data was kept");

    const QDateTime start = QDateTime::fromMSecsSinceEpoch(run.startedAt);
    return {QString::number(run.id),
            {isCancelling ? Tr::tr("Cancelling") : runStateTitle(run.state),
             run.job.isEmpty() ? Tr::tr("(not saved)") : run.job,
             start.date() == QDate::currentDate() ? start.time().toString()
                                                  : QLocale().toString(start, QLocale::ShortFormat),
             formatDuration(run.duration()), hasRows ? formatCount(rows) : QString(),
             run.rejects > 0 ? formatCount(run.rejects) : QString(),
             hasRows ? formatCount(rows * 1000 / std::max<qint64>(run.duration(), 1)) : QString(), outcome},
            iconName,
            tone};
}

} // namespace lakehand
