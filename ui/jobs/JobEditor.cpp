#include "ui/jobs/JobEditor.h"

#include "models/Forms.h"
#include "storage/core/Text.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/jobs/Source.h"
#include "ui/jobs/SourcePane.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace lakehand {

Job JobEditor::Stored::get() const
{
    const std::scoped_lock lock(m_mutex);
    return m_job;
}

OptionValues JobEditor::Stored::set(const Job &job)
{
    const std::scoped_lock lock(m_mutex);
    m_job = job;
    return toFieldValues(job);
}

JobEditor::JobEditor(LakeSession &session, RunsModel &runs, const QString &name, const Job &start)
    : FormPage(session, {ObjectRef::Kind::Job, name}, Tr::tr("New import job"), jobFields(start.tool),
               {Key::table, Key::tablespace, Key::partitionBy, Key::splitBy, Key::syncTo})
    , m_runs(runs)
    , m_source(new SourcePane(session))
    , m_connection(new StatusLine("connection"))
    , m_run(makeButton("run", Tr::tr("Run"), "run", [this] { run(); }))
    , m_openDataset(makeButton("openDataset", Tr::tr("Open Dataset"), "dataset",
                               [this] { Q_EMIT openRequested({ObjectRef::Kind::Dataset, m_dataset}); }))
    , m_test(session)
    , m_targets(session)
{
    buildBody();
    connect(&draft(), &Draft::changed, this, &JobEditor::showDraft);
    connect(&session, &LakeSession::changed, this, &JobEditor::suggestTargets);
    connect(m_source, &SourcePane::columnsFound, this, [this](const QStringList &names) {
        form().field(Key::splitBy).setSuggestions(names);
        QStringList listItems;
        for (const QString &column : names)
            listItems << joinList({column});
        form().field(Key::partitionBy).setSuggestions(listItems);
    });

    draft().reset(m_stored->set(start));
    addButton(m_openDataset);
    m_openDataset->hide();
    begin([name, stored = m_stored](const Lake &lake, const Task &) -> Result<OptionValues> {
        return stored->set(LH_TRY(lake.jobs().read(name)));
    });
    addButton(m_run);
    suggestTargets();
}

void JobEditor::buildBody()
{
    auto *scroll = new QScrollArea;
    scroll->setWidget(&form());
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    form().setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);

    QPushButton *test = makeButton("test", Tr::tr("Test Connection"), "connect", [this] { testConnection(); });
    form().addRowAfter(Key::askPassword, wrap(makeColumn({wrap(makeRow({test, nullptr})), m_connection})));

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->addWidget(scroll);
    splitter->addWidget(m_source);
    splitter->setSizes({5000, 5000});
    addToBody(splitter, 1);
}

Job JobEditor::job() const
{
    return jobFromFields(draft().values(), m_stored->get());
}

FormPage::Load JobEditor::writer()
{
    return [job = job(), stored = m_stored](const Lake &lake, const Task &task) -> Result<OptionValues> {
        return stored->set(LH_TRY(lake.jobs().save(job, task)));
    };
}

void JobEditor::run()
{
    if (!m_run->isEnabled() || !form().isEnabled())
        return;
    if (form().revealProblems()) {
        status().showError(checkJob(job()).error());
        return;
    }
    save([this] {
        m_run->setEnabled(false);
        status().showBusy(Tr::tr("Running. Follow it, or cancel it, under Runs."));
        m_runs.start(job(), this, [this](const Result<Run> &run) { showOutcome(run); });
    });
}

void JobEditor::showOutcome(const Result<Run> &run)
{
    m_run->setEnabled(true);
    status().showResult(run.transform(describeRun));
    if (run) {
        m_dataset = run->dataset;
        m_openDataset->show();
    }
}

void JobEditor::showDraft()
{
    const OptionValues &values = draft().values();
    form().field(nameField).setPlaceholder(suggestedJobName(values));
    if (values.contains(Key::table))
        form()
            .field(Key::dataset)
            .setPlaceholder(DatasetName{defaultNamespace, nameFrom(values[Key::table])}.toString());
    m_source->setJob(job());
}

void JobEditor::testConnection()
{
    m_connection->showBusy(Tr::tr("Connecting…"));
    m_test.start([values = draft().values()](const Lake &, const Task &task) { return listSource(values, task); },
                 [this](const Result<SourceListing> &listing) {
                     if (!listing) {
                         m_connection->showError(listing.error());
                         return;
                     }
                     m_connection->showSuccess(
                         Tr::tr("%1, with %Ln table(s) to pick from.", nullptr, int(listing->tables.size()))
                             .arg(listing->server));
                     form().field(Key::table).setSuggestions(listing->tables);
                     m_source->allowConnecting();
                 });
}

void JobEditor::suggestTargets()
{
    using Suggestions = QMap<QString, QStringList>;
    m_targets.start(
        [](const Lake &lake, const Task &) -> Result<Suggestions> {
            Suggestions names;
            for (const TablespaceSpec &space : LH_TRY(lake.spaces().list()))
                names[Key::tablespace] << space.name;
            for (const CatalogSpec &catalog : LH_TRY(lake.catalogs().list()))
                names[Key::syncTo] << catalog.name;
            return names;
        },
        [this](const Result<Suggestions> &names) {
            for (const char *key : {Key::tablespace, Key::syncTo})
                form().field(key).setSuggestions(names.value_or(Suggestions()).value(key));
        });
}

} // namespace lakehand
