#include "ui/sync/SyncDialog.h"

#include "storage/core/Text.h"
#include "ui/catalogs/CatalogEditor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace lakehand {

SyncDialog::SyncDialog(LakeSession &session, const DatasetName &dataset, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_dataset(dataset)
    , m_catalog(new QComboBox)
    , m_database(new QLineEdit)
    , m_table(new QLineEdit)
    , m_recreate(new QCheckBox(Tr::tr("Recreate the entry if it cannot be altered")))
    , m_view(makeTreeView("plan", Tr::tr("Planned changes"), &m_plan))
    , m_stack(new ViewStack(m_view))
    , m_status(new StatusLine("syncStatus"))
    , m_apply(makeButton("apply", {}, "sync", [this] { apply(); }))
    , m_close(makeButton("close", {}, {}, [this] { reject(); }))
    , m_planning(session)
    , m_applying(session)
{
    setWindowTitle(Tr::tr("Sync %1").arg(dataset.toString()));
    buildLayout();
    resize(860, 600);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &SyncDialog::makePlan);
    connect(m_catalog, &QComboBox::activated, this, &SyncDialog::invalidatePlan);
    connect(m_database, &QLineEdit::textEdited, this, &SyncDialog::invalidatePlan);
    connect(m_table, &QLineEdit::textEdited, this, &SyncDialog::invalidatePlan);
    connect(m_recreate, &QCheckBox::toggled, this, &SyncDialog::invalidatePlan);
    connect(&m_plan, &SyncPlanModel::dataChanged, this, &SyncDialog::updateButtons);
    updateButtons();
    loadCatalogs({});
}

void SyncDialog::buildLayout()
{
    m_catalog->setObjectName("catalog");
    m_catalog->setAccessibleName(Tr::tr("Catalog"));
    m_catalog->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_database->setObjectName("database");
    m_database->setPlaceholderText(m_dataset.space);
    m_table->setObjectName("table");
    m_table->setPlaceholderText(m_dataset.name);
    m_recreate->setToolTip(Tr::tr("Drops the catalog's entry and creates it again. No data is deleted."));
    m_view->setRootIsDecorated(true);

    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(
        Tr::tr("Catalog"),
        wrap(makeRow({m_catalog, makeButton("addCatalog", Tr::tr("Add…"), "plus", [this] { addCatalog(); })})));
    form->addRow(Tr::tr("Database"), m_database);
    form->addRow(Tr::tr("Table"), m_table);
    form->addRow(QString(),
                 wrap(makeRow({m_recreate, nullptr,
                               makeButton("replan", Tr::tr("Plan Again"), "refresh", [this] { invalidatePlan(); })})));
    m_target = wrap(form);

    QBoxLayout *column = makeColumn({m_target, m_stack, m_status, wrap(makeRow({nullptr, m_close, m_apply}))});
    column->setStretchFactor(m_stack, 1);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(10);
    setLayout(column);
}

void SyncDialog::loadCatalogs(const QString &select)
{
    m_planning.start([](const Lake &lake, const Task &) { return lake.catalogs().list(); },
                     [this, select](const Result<QList<CatalogSpec>> &catalogs) {
                         if (!catalogs) {
                             m_stack->showError(catalogs.error());
                             return;
                         }
                         m_catalogs = *catalogs;
                         m_catalog->clear();
                         for (const CatalogSpec &catalog : *catalogs)
                             m_catalog->addItem(icon("catalog"), catalog.name);
                         m_catalog->setCurrentText(select);
                         makePlan();
                     });
}

void SyncDialog::addCatalog()
{
    auto *dialog = new QDialog(this);
    auto *editor = new CatalogEditor(m_session, {});
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Add a Catalog"));
    dialog->setLayout(makeColumn({editor}));
    dialog->resize(560, 240);
    connect(editor, &Page::stateChanged, dialog, [this, dialog, editor] {
        if (editor->object().name.isEmpty())
            return;
        loadCatalogs(editor->object().name);
        dialog->accept();
    });
    dialog->open();
    editor->setFocus();
}

void SyncDialog::invalidatePlan()
{
    m_planning.abandon();
    m_plan.setPlan({});
    m_status->clear();
    m_stack->showMessage(Tr::tr("Comparing with the catalog…"));
    updateButtons();
    m_pause.start();
}

void SyncDialog::makePlan()
{
    invalidatePlan();
    m_pause.stop();
    if (m_catalogs.isEmpty()) {
        m_stack->showMessage(Tr::tr("There are no catalogs yet. Choose Add… to connect a Hive Metastore."));
        return;
    }
    const SyncConfig config{m_dataset, m_database->text().trimmed(), m_table->text().trimmed(),
                            m_recreate->isChecked()};
    m_planning.start([config, catalog = m_catalogs[m_catalog->currentIndex()]](
                         const Lake &lake, const Task &task) { return lake.sync().plan(config, catalog, task); },
                     [this](const Result<SyncPlan> &plan) { showPlan(plan); });
}

void SyncDialog::showPlan(const Result<SyncPlan> &plan)
{
    constexpr int mostRowsExpanded = 50;
    if (!plan) {
        m_stack->showError(plan.error());
        return;
    }
    m_plan.setPlan(*plan);
    for (int row = 0; row < m_plan.rowCount(); ++row)
        m_view->setExpanded(m_plan.index(row, 0), m_plan.rowCount(m_plan.index(row, 0)) <= mostRowsExpanded);
    if (plan->changes.isEmpty())
        m_stack->showMessage(Tr::tr("Already in sync: %1 matches this dataset.").arg(plan->path.toString()),
                             Tone::Good);
    else
        m_stack->showView();
    if (!plan->warnings.isEmpty())
        m_status->showWarning(plan->warnings.join('\n'));
    else if (!plan->changes.isEmpty())
        m_status->showInfo(Tr::tr("Nothing changes in %1 until you apply this plan.").arg(plan->path.toString()));
    updateButtons();
}

void SyncDialog::apply()
{
    const SyncPlan plan = m_plan.chosenPlan();
    m_status->showBusy(Tr::tr("Applying…"));
    m_applying.start(
        [plan, catalog = m_catalogs[m_catalog->currentIndex()]](const Lake &lake, const Task &task) {
            return lake.sync().apply(plan, catalog, task);
        },
        [this, count = int(plan.changes.size())](const Result<> &applied) {
            // Whatever happened, the catalog says what is left to do.
            makePlan();
            m_status->showResult(applied.transform([&] { return Tr::tr("Applied %Ln change(s).", nullptr, count); }));
        },
        {.onProgress = [this](const Progress &progress) {
            m_status->showBusy(
                Tr::tr("%1: %2 of %3").arg(progress.stage, formatCount(progress.done), formatCount(progress.total)));
        }});
    updateButtons();
}

void SyncDialog::reject()
{
    if (m_applying.isRunning())
        m_applying.cancel();
    else
        QDialog::reject();
}

void SyncDialog::updateButtons()
{
    const int count = int(m_plan.chosenPlan().changes.size());
    const bool isBusy = m_applying.isRunning();
    m_apply->setText(count == 0 ? Tr::tr("Apply") : Tr::tr("Apply %Ln Change(s)", nullptr, count));
    m_apply->setEnabled(count > 0 && !isBusy);
    m_close->setText(isBusy ? Tr::tr("Cancel") : Tr::tr("Close"));
    m_target->setEnabled(!isBusy);
    m_view->setEnabled(!isBusy);
}

} // namespace lakehand
