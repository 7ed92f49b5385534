#pragma once

#include "models/TreeModel.h"
#include "storage/sync/SyncPlan.h"

namespace lakehand {

/// A plan's changes, each with its differences. A change that removes entries must be ticked to be applied.
class SyncPlanModel : public TreeModel
{
    Q_OBJECT

public:
    explicit SyncPlanModel(QObject *parent = nullptr);

    void setPlan(const SyncPlan &plan);
    /// The plan as shown, less what is unticked.
    SyncPlan chosenPlan() const;

    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    void showPlan();

    SyncPlan m_plan;
    QList<SyncAction> m_ticked;
};

} // namespace lakehand
