#include "ui/datasets/DatasetPage.h"

#include "storage/core/Text.h"
#include "ui/datasets/PropertyTable.h"
#include "ui/datasets/TagBar.h"
#include "ui/sync/SyncDialog.h"

#include <QDateTime>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

namespace lakehand {

DatasetPage::DatasetPage(LakeSession &session, const DatasetName &name)
    : Page(session, {ObjectRef::Kind::Dataset, name.toString()})
    , m_name(name)
    , m_metadata(session, name.entity())
    , m_summary(new TextLabel({}, Tone::Muted))
    , m_rowsStack(new ViewStack(makeRowGrid("rows", Tr::tr("Rows"), &m_rows)))
    , m_tabs(new QTabWidget)
    , m_datasetRequest(session)
    , m_rowsRequest(session)
    , m_filesRequest(session)
{
    QPushButton *openJob = makeButton("openJob", Tr::tr("Open Job"), "job",
                                      [this] { Q_EMIT openRequested({ObjectRef::Kind::Job, sourceJob()}); });
    openJob->setEnabled(false);
    addButton(openJob);
    addButton(makeButton("sync", Tr::tr("Sync…"), "sync", [this] { openSyncDialog(); }));

    m_summary->setObjectName("summary");
    m_summary->setMinimumWidth(80);
    m_tabs->setObjectName("datasetTabs");
    m_tabs->addTab(m_rowsStack, Tr::tr("Rows"));
    m_tabs->addTab(makeTreeView("schema", Tr::tr("Schema"), &m_schema), Tr::tr("Schema"));
    m_tabs->addTab(new PropertyTable(m_metadata), Tr::tr("Properties"));
    m_tabs->addTab(makeTreeView("files", Tr::tr("Files"), &m_files), Tr::tr("Files"));
    addToBody(m_summary);
    addToBody(new TagBar(m_metadata));
    addToBody(m_tabs, 1);
    setFocusProxy(m_tabs);

    connect(&m_metadata, &MetadataModel::failed, &status(), &StatusLine::showError);
    connect(&m_metadata, &MetadataModel::metadataChanged, this,
            [this, openJob] { openJob->setEnabled(!sourceJob().isEmpty()); });
    connect(&session, &LakeSession::changed, this, &DatasetPage::reload);
    reload();
}

void DatasetPage::openSyncDialog()
{
    auto *dialog = new SyncDialog(session(), m_name, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QString DatasetPage::sourceJob() const
{
    return m_metadata.metadata().system.properties.value(SystemKey::sourceJob);
}

void DatasetPage::reload()
{
    m_datasetRequest.start([name = m_name](const Lake &lake, const Task &) { return lake.admin().dataset(name); },
                           [this](const Result<Dataset> &dataset) {
                               status().clear();
                               if (!dataset)
                                   status().showError(dataset.error());
                               else if (std::exchange(m_shownUpdate, dataset->updatedAt) != dataset->updatedAt)
                                   showDataset(*dataset);
                           });
}

void DatasetPage::showDataset(const Dataset &dataset)
{
    static constexpr int rowsShown = 1000;
    const TableLayout &layout = dataset.layout;
    QStringList facts{formatRows(dataset.rowCount), formatBytes(dataset.size), layout.format};
    if (!layout.partitionBy.isEmpty())
        facts << Tr::tr("partitioned by %1").arg(layout.partitionBy.join(", "));
    facts << Tr::tr("updated %1")
                 .arg(QLocale().toString(QDateTime::fromMSecsSinceEpoch(dataset.updatedAt), QLocale::ShortFormat));
    m_summary->setText(facts.join("  ·  ") + '\n' + layout.location.toDisplayString());
    m_tabs->setTabText(
        0, dataset.rowCount > rowsShown ? Tr::tr("First %1 Rows").arg(formatCount(rowsShown)) : Tr::tr("Rows"));
    m_schema.setSchema(layout.schema, layout.partitionBy);

    m_filesRequest.start(
        [name = m_name](const Lake &lake, const Task &) { return lake.admin().files(name); },
        [this](const Result<QList<DataFile>> &files) { m_files.setFiles(files.value_or(QList<DataFile>())); });
    m_rowsStack->showMessage(Tr::tr("Reading…"));
    m_rowsRequest.start(
        [name = m_name](const Lake &lake, const Task &task) { return lake.admin().head(name, rowsShown, task); },
        [this](const Result<RowSample> &sample) {
            m_rows.setSample(sample.value_or(RowSample()));
            if (!sample) {
                m_rowsStack->showError(sample.error());
                m_shownUpdate = -1;
            } else if (sample->rows.isEmpty()) {
                m_rowsStack->showMessage(Tr::tr("This dataset has no rows."));
            } else {
                m_rowsStack->showView();
            }
        });
}

} // namespace lakehand
