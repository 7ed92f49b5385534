#pragma once

#include "models/NavigatorModel.h"

#include <QDockWidget>
#include <QSortFilterProxyModel>

class QLineEdit;
class QTreeView;

namespace lakehand {

class Navigator : public QDockWidget
{
    Q_OBJECT

public:
    explicit Navigator(LakeSession &session);

    ObjectRef currentObject() const;
    /// Makes `object` current, if it is listed.
    void select(const ObjectRef &object);
    void focusFilter();

Q_SIGNALS:
    void openRequested(const lakehand::ObjectRef &object);
    void menuRequested(const QPoint &globalPosition);
    void currentChanged();

private:
    void open(const QModelIndex &index);

    NavigatorModel m_model;
    QSortFilterProxyModel m_filtered;
    QLineEdit *m_filter;
    QTreeView *m_tree;
};

} // namespace lakehand
