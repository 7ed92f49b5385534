#include "ui/main/WelcomePage.h"

#include "storage/lake/SampleLake.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace lakehand {

WelcomePage::WelcomePage(LakeSession &session, RunsModel &runs)
    : m_session(session)
    , m_runs(runs)
    , m_sample(makeButton("openSample", Tr::tr("Open Sample Lake"), "run", [this] { openSample(); }))
    , m_status(new StatusLine("welcomeStatus"))
{
    auto *logo = new IconLabel(56);
    logo->setIcon(applicationIcon());
    makePrimary(m_sample);
    auto *title = new TextLabel(Tr::tr("Lakehand"));
    title->setHeading(2.2);
    auto *tagline =
        new TextLabel(Tr::tr("Bring database tables into your lake, find them again, and publish them."), Tone::Muted);
    QBoxLayout *heading = makeRow({logo, wrap(makeColumn({title, tagline}))});
    heading->setStretch(1, 1);
    heading->setSpacing(14);

    const auto command = [this](const QString &name) { return [this, name] { Q_EMIT commandRequested(name); }; };
    const QList<std::pair<QPushButton *, QString>> choices{
        {m_sample, Tr::tr("Make a small shop database and import it. It needs no server.")},
        {makeButton("importTables", Tr::tr("Import Many Tables"), "tables", command("importTablesAction")),
         Tr::tr("Tick the tables of a database, and get a nightly job for each.")},
        {makeButton("newJob", Tr::tr("New Import Job"), "job", command("newJobAction")),
         Tr::tr("Read a table or a query from PostgreSQL, MySQL, SQLite or ODBC.")},
        {makeButton("importSqoop", Tr::tr("Move from Sqoop…"), "copy", command("importSqoopAction")),
         Tr::tr("Bring over the jobs of a Sqoop metastore, with their last values.")},
        {makeButton("publish", Tr::tr("Publish Tables…"), "sync", command("syncAllAction")),
         Tr::tr("Sync datasets or a Hudi warehouse to Hive, Glue, BigQuery or DataHub.")},
        {makeButton("openStore", Tr::tr("Create or Open a Store…"), "store", command("openStoreAction")),
         Tr::tr("Keep this lake's records in another file, or share them through PostgreSQL.")}};
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    grid->addLayout(heading, 0, 0, 1, 2);
    grid->setRowMinimumHeight(1, 4);
    for (const auto &[button, text] : choices) {
        const int row = grid->rowCount();
        button->setMinimumHeight(fontMetrics().height() * 2 + 4);
        button->setEnabled(!session.isReadOnly() || button == choices.last().first);
        grid->addWidget(button, row, 0);
        grid->addWidget(new TextLabel(text, Tone::Muted), row, 1);
    }
    grid->addWidget(m_status, grid->rowCount(), 0, 1, 2);
    QWidget *card = wrap(grid);
    card->setMaximumWidth(fontMetrics().averageCharWidth() * 112);
    QBoxLayout *middle = makeRow({nullptr, card, nullptr});
    middle->setStretchFactor(card, 100);
    setLayout(makeColumn({nullptr, wrap(middle), nullptr}));
    setFocusProxy(m_sample);
}

void WelcomePage::openSample()
{
    if (!m_sample->isEnabled())
        return;
    m_sample->setEnabled(false);
    m_status->showBusy(Tr::tr("Making the sample…"));
    m_session.change(this, installSample, [this](const Result<QList<Job>> &jobs) {
        if (jobs && !jobs->isEmpty())
            runNext(*jobs);
        else
            finish(jobs.transform([](const auto &) {}));
    });
}

void WelcomePage::runNext(QList<Job> jobs)
{
    const Job job = jobs.takeFirst();
    m_runs.start(job, this, [this, jobs](const Result<Run> &run) {
        if (run && !jobs.isEmpty()) {
            runNext(jobs);
            return;
        }
        finish(
            run.transform([this](const Run &last) { Q_EMIT openRequested({ObjectRef::Kind::Dataset, last.dataset}); }));
    });
}

void WelcomePage::finish(const Result<> &outcome)
{
    m_sample->setEnabled(true);
    m_status->clear();
    if (outcome)
        return;
    m_status->showError(outcome.error());
    if (!isVisible())
        Q_EMIT m_session.noticed(outcome.error().message);
}

} // namespace lakehand
