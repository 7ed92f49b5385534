#pragma once

#include "resources/Icons.h"

#include <QLabel>
#include <QStyledItemDelegate>

#include <functional>

class QAbstractItemModel;
class QBoxLayout;
class QPushButton;
class QTableView;
class QTreeView;

namespace lakehand {

/// Shows its text as it is, never as markup, in a colour that follows the palette.
class TextLabel : public QLabel
{
public:
    explicit TextLabel(const QString &text = {}, Tone tone = Tone::Normal);

    void setTone(Tone tone);
    /// Relative to the application's font.
    void setHeading(qreal scale);

protected:
    bool event(QEvent *event) override;

private:
    Tone m_tone;
};

/// Gives rows some air.
class RoomyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

/// `name` is the object name, by which tests find it.
QPushButton *makeButton(const QString &name, const QString &text, const QString &iconName,
                        const std::function<void()> &onClick);
/// Its columns fit their contents until the user resizes them.
QTreeView *makeTreeView(const QString &name, const QString &accessibleName, QAbstractItemModel *model);
QTableView *makeRowGrid(const QString &name, const QString &accessibleName, QAbstractItemModel *model);

/// Layouts without margins. A null widget is a stretch.
QBoxLayout *makeRow(std::initializer_list<QWidget *> widgets);
QBoxLayout *makeColumn(std::initializer_list<QWidget *> widgets);
QWidget *wrap(QLayout *layout);

/// With a margin, in a frameless area that scrolls when it must.
QWidget *makeScrolling(QWidget *content);

} // namespace lakehand
