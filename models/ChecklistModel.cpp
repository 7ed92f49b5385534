#include "models/ChecklistModel.h"
#include "storage/core/Tr.h"

namespace lakehand {

ChecklistModel::ChecklistModel(QObject *parent)
    : TreeModel({Tr::tr("Name")}, {}, parent)
{}

void ChecklistModel::setItems(const QList<TreeRow> &items)
{
    m_items = items;
    showItems();
}

void ChecklistModel::setFilter(const QString &text)
{
    m_filter = text.trimmed();
    showItems();
}

void ChecklistModel::showItems()
{
    constexpr qsizetype mostRows = 1000;
    QList<TreeRow> rows;
    qsizetype hidden = 0;
    for (const TreeRow &item : std::as_const(m_items)) {
        const bool isTicked = m_ticked.contains(item.key);
        if (!isTicked && !item.key.contains(m_filter, Qt::CaseInsensitive))
            continue;
        if (isTicked || rows.size() < mostRows)
            rows.emplace_back(item).isChecked = isTicked;
        else
            ++hidden;
    }
    if (hidden > 0)
        rows << rowForTheRest(hidden);
    setRows(rows);
}

void ChecklistModel::tick(const QStringList &keys)
{
    m_ticked.unite({keys.begin(), keys.end()});
    showItems();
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
    const QString key = index.data(keyRole).toString();
    m_ticked.remove(key);
    tick(value.toInt() == Qt::Checked ? QStringList{key} : QStringList());
    Q_EMIT toggled();
    return true;
}

} // namespace lakehand
