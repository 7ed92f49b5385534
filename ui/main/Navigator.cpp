#include "ui/main/Navigator.h"

#include "ui/common/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeView>

namespace lakehand {

Navigator::Navigator(LakeSession &session)
    : QDockWidget(Tr::tr("Navigator"))
    , m_model(session)
    , m_filter(new QLineEdit)
    , m_tree(makeTreeView("navigator", Tr::tr("Navigator"), &m_filtered))
{
    setObjectName("navigatorDock");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    m_filtered.setSourceModel(&m_model);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered.setRecursiveFilteringEnabled(true);
    m_filtered.setAutoAcceptChildRows(true);

    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(Tr::tr("Filter the navigator"));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(true);
    m_tree->setAlternatingRowColors(false);
    m_tree->setIndentation(14);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    setWidget(wrap(makeColumn({m_filter, m_tree})));
    widget()->layout()->setContentsMargins(6, 4, 0, 0);
    setFocusProxy(m_tree);

    connect(m_filter, &QLineEdit::textChanged, &m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(&m_filtered, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex &parent, int first, int last) {
                if (m_filtered.rowCount(parent) == last - first + 1)
                    m_tree->expand(parent);
                for (int row = first; row <= last; ++row)
                    m_tree->expandRecursively(m_filtered.index(row, 0, parent));
            });
    connect(m_tree, &QTreeView::clicked, this, &Navigator::open);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (QApplication::mouseButtons() == Qt::NoButton) // A double click has opened it already.
            open(index);
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &Navigator::currentChanged);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](const QPoint &position) { Q_EMIT menuRequested(m_tree->viewport()->mapToGlobal(position)); });
}

ObjectRef Navigator::currentObject() const
{
    return NavigatorModel::objectAt(m_tree->currentIndex());
}

void Navigator::select(const ObjectRef &object)
{
    const QModelIndexList found = m_filtered.match(m_filtered.index(0, 0), TreeModel::keyRole, object.toKey(), 1,
                                                   Qt::MatchExactly | Qt::MatchRecursive);
    m_tree->setCurrentIndex(found.value(0));
}

void Navigator::focusFilter()
{
    show();
    m_filter->setFocus();
    m_filter->selectAll();
}

void Navigator::open(const QModelIndex &index)
{
    Q_EMIT openRequested(NavigatorModel::objectAt(index));
}

} // namespace lakehand
