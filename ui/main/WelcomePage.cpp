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
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(56, 56), devicePixelRatio()));
    auto *title = new TextLabel(Tr::tr("Lakehand"));
    title->setHeading(2.2);
    auto *tagline =
        new TextLabel(Tr::tr("Bring database tables into your lake, find them again, and publish them."), Tone::Muted);
    QBoxLayout *heading = makeRow({logo, wrap(makeColumn({title, tagline}))});
    heading->setStretch(1, 1);
    heading->setSpacing(14);

    const auto opener = [this](ObjectRef::Kind kind) { return [this, kind] { Q_EMIT openRequested({kind}); }; };
    const QList<std::pair<QPushButton *, QString>> choices{
        {m_sample, Tr::tr("Make a small shop database and import it. It needs no server.")},
        {makeButton("newJob", Tr::tr("New Import Job"), "job", opener(ObjectRef::Kind::Job)),
         Tr::tr("Read a table or a query from PostgreSQL, MySQL, SQLite or ODBC.")},
        {makeButton("newCatalog", Tr::tr("Add a Catalog"), "catalog", opener(ObjectRef::Kind::Catalog)),
         Tr::tr("Publish datasets to a Hive Metastore, for Spark and Hive.")}};

    auto *grid = new QGridLayout;
    grid->setSpacing(12);
    grid->setColumnStretch(1, 1);
    grid->addLayout(heading, 0, 0, 1, 2);
    grid->setRowMinimumHeight(1, 4);
    for (const auto &[button, text] : choices) {
        const int row = grid->rowCount();
        button->setMinimumHeight(fontMetrics().height() * 2 + 4);
        grid->addWidget(button, row, 0);
        grid->addWidget(new TextLabel(text, Tone::Muted), row, 1);
    }
    grid->addWidget(m_status, grid->rowCount(), 0, 1, 2);
    QWidget *card = wrap(grid);
    card->setFixedWidth(fontMetrics().averageCharWidth() * 96);
    setLayout(makeColumn({nullptr, wrap(makeRow({nullptr, card, nullptr})), nullptr}));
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
