#include "models/ChecklistModel.h"
#include "storage/core/Tr.h"

namespace lakehand {

ChecklistModel::ChecklistModel(QObject *parent)
    : TreeModel({Tr::tr("Name")}, {}, parent)
{}

void ChecklistModel::setItems(const QList<TreeRow> &items)
{
    m_items = items;
    for (TreeRow &item : m_items)
        item.isChecked = m_ticked.contains(item.key);
    setRows(m_items);
}

void ChecklistModel::tick(const QStringList &keys)
{
    m_ticked.unite({keys.begin(), keys.end()});
    setItems(m_items);
}

QStringList ChecklistModel::ticked() const
{
    QStringList keys;
    for (const TreeRow &item : m_items) {
        if (m_ticked.contains(item.key))
            keys << item.key;
    }
    return keys;
}

bool ChecklistModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    const QString key = m_items[index.row()].key;
    m_ticked.remove(key);
    tick(value.toInt() == Qt::Checked ? QStringList{key} : QStringList());
    Q_EMIT toggled();
    return true;
}

} // namespace lakehand
