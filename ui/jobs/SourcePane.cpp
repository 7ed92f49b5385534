#include "ui/jobs/SourcePane.h"

#include "storage/jobs/ImportOptions.h"
#include "storage/jobs/Source.h"
#include "ui/common/CodeEditor.h"

#include <QPushButton>
#include <QTableView>
#include <QTreeView>

namespace lakehand {

SourcePane::SourcePane(LakeSession &session)
    : m_rowsStack(new ViewStack(makeRowGrid("preview", Tr::tr("Preview of rows"), &m_rows)))
    , m_columnsStack(new ViewStack(makeTreeView("columns", Tr::tr("Columns"), &m_columns)))
    , m_command(new CodeEditor("Bash"))
    , m_request(session)
{
    m_command->setObjectName("command");
    m_command->setAccessibleName(Tr::tr("Command line"));
    m_command->setReadOnly(true);
    addTab(m_rowsStack, Tr::tr("Rows"));
    addTab(m_columnsStack, Tr::tr("Columns"));
    addTab(m_command, Tr::tr("Command"));
    QPushButton *refresh = makeButton("refreshPreview", Tr::tr("Preview"), "refresh", [this] { allowConnecting(); });
    refresh->setFlat(true);
    setCornerWidget(refresh);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    connect(&m_pause, &QTimer::timeout, this, &SourcePane::preview);
    preview();
}

void SourcePane::setJob(const Job &job)
{
    static const QRegularExpression beforeFlag(R"(('[^']*'(*SKIP)(*FAIL))| (?=-))");
    m_command->setPlainText(commandLineOf(job).replace(beforeFlag, " \\\n  "));

    const OptionValues source = sourceValues(job.options);
    if (std::exchange(m_source, source) != source)
        m_pause.start();
}

void SourcePane::allowConnecting()
{
    m_allowedUrl = m_source.value(Key::connect);
    preview();
}

void SourcePane::preview()
{
    constexpr int previewRows = 100;
    m_pause.stop();
    m_request.abandon();
    const Result<DatabaseUrl> url = DatabaseUrl::parse(m_source.value(Key::connect));
    if (!url || (!m_source.contains(Key::table) && !m_source.contains(Key::query))) {
        showHint(Tr::tr("Give a database URL and pick a table to see its rows here."));
        return;
    }
    // Merely opening a job must not run its query on a production server.
    if (!url->isFile() && m_allowedUrl != m_source.value(Key::connect)) {
        showHint(Tr::tr("Choose Preview to read the first rows from %1.").arg(url->toDisplayString()));
        return;
    }

    showHint(Tr::tr("Reading…"));
    m_request.start(
        [values = m_source](const Lake &, const Task &task) { return previewSource(values, previewRows, task); },
        [this](const Result<RowSample> &sample) {
            if (!sample) {
                m_rowsStack->showError(sample.error());
                m_columnsStack->showError(sample.error());
                // Trying a wrong password again at each keystroke could lock the account.
                if (sample.error().kind == ErrorKind::Unreachable || sample.error().kind == ErrorKind::Cancelled)
                    m_allowedUrl.clear();
                return;
            }
            m_rows.setSample(*sample);
            m_columns.setSchema(sample->schema);
            m_rowsStack->showView();
            m_columnsStack->showView();
            if (sample->rows.isEmpty())
                m_rowsStack->showMessage(Tr::tr("The source has no such rows."));
            Q_EMIT columnsFound(namesOf(sample->schema));
        });
}

void SourcePane::showHint(const QString &hint)
{
    m_rowsStack->showMessage(hint);
    m_columnsStack->showMessage(hint);
}

} // namespace lakehand
