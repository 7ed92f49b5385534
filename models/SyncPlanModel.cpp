#include "models/SyncPlanModel.h"

namespace lakehand {

SyncPlanModel::SyncPlanModel(QObject *parent)
    : TreeModel({Tr::tr("Change"), Tr::tr("Before"), Tr::tr("After")}, {}, parent)
{}

void SyncPlanModel::setPlan(const SyncPlan &plan)
{
    m_plan = plan;
    m_ticked.clear();
    showPlan();
}

SyncPlan SyncPlanModel::chosenPlan() const
{
    const auto isUnticked = [&](const SyncChange &change) {
        return change.removesEntries() && !m_ticked.contains(change.action);
    };
    SyncPlan plan = m_plan;
    // A table cannot be made again unless it is dropped first.
    if (std::ranges::any_of(plan.changes,
                            [&](const SyncChange &c) { return c.action == SyncAction::DropTable && isUnticked(c); }))
        plan.changes.clear();
    plan.changes.removeIf(isUnticked);
    return plan;
}

bool SyncPlanModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const SyncAction action = m_plan.changes[index.row()].action;
    m_ticked.removeAll(action);
    if (value.toInt() == Qt::Checked)
        m_ticked << action;
    showPlan();
    return true;
}

void SyncPlanModel::showPlan()
{
    QList<TreeRow> rows;
    for (const SyncChange &change : std::as_const(m_plan.changes)) {
        TreeRow row{.key = QString::number(int(change.action)), .texts = {change.title()}, .isHeading = true};
        const bool alters = change.action == SyncAction::AlterTable || change.action == SyncAction::UpdatePartitions;
        row.iconName = alters ? "edit" : "plus";
        row.tone = alters ? Tone::Accent : Tone::Good;
        if (change.removesEntries()) {
            row.iconName = "delete";
            row.tone = Tone::Bad;
            row.isChecked = m_ticked.contains(change.action);
        }
        for (const Difference &difference : change.differences)
            row.children.append({difference.subject, {difference.subject, difference.before, difference.after}});
        rows << row;
    }
    setRows(rows);
}

} // namespace lakehand
