#pragma once

#include "models/LakeSession.h"
#include "models/SyncPlanModel.h"
#include "ui/common/StatusLine.h"
#include "ui/common/ViewStack.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lakehand {

/// Shows the plan for syncing a dataset, and applies that plan when asked.
class SyncDialog : public QDialog
{
    Q_OBJECT

public:
    SyncDialog(LakeSession &session, const DatasetName &dataset, QWidget *parent);

    /// While changes are being applied, stops them and stays open to say so.
    void reject() override;

private:
    void buildLayout();
    void loadCatalogs(const QString &select);
    void addCatalog();
    void invalidatePlan();
    void makePlan();
    void showPlan(const Result<SyncPlan> &plan);
    void apply();
    void updateButtons();

    LakeSession &m_session;
    DatasetName m_dataset;
    QList<CatalogSpec> m_catalogs;
    SyncPlanModel m_plan;
    QWidget *m_target = nullptr;
    QComboBox *m_catalog;
    QLineEdit *m_database;
    QLineEdit *m_table;
    QCheckBox *m_recreate;
    QTreeView *m_view;
    ViewStack *m_stack;
    StatusLine *m_status;
    QPushButton *m_apply;
    QPushButton *m_close;
    Request m_planning;
    Request m_applying;
    QTimer m_pause;
};

} // namespace lakehand
