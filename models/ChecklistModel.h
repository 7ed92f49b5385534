#pragma once

#include "models/TreeModel.h"

#include <QSet>

namespace lakehand {

/// A flat list whose rows are ticked by key.
class ChecklistModel : public TreeModel
{
    Q_OBJECT

public:
    explicit ChecklistModel(QObject *parent = nullptr);

    /// Ticks outlive the rows.
    void setItems(const QList<TreeRow> &items);
    void tick(const QStringList &keys);
    /// In the order of the rows.
    QStringList ticked() const;

    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

Q_SIGNALS:
    void toggled();

private:
    QList<TreeRow> m_items;
    QSet<QString> m_ticked;
};

} // namespace lakehand
