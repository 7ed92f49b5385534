#pragma once

#include "models/TreeModel.h"
#include "storage/core/Result.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace lakehand {

/// Asks for shell words. It stays open, showing the error, until `use` accepts them.
void askForCommand(QWidget *parent, const QString &title, const QString &hint, const QString &action,
                   const std::function<Result<>(const QString &)> &use);
/// With a heading and a Close button.
void showInDialog(QWidget *parent, const QString &title, QWidget *content);
void showRows(QWidget *parent, const QString &title, const QStringList &headers, const QList<TreeRow> &rows);

class Page;

/// For a new object that is needed in the middle of other work. `onSaved` gets its name.
void showEditorInDialog(QWidget *parent, const QString &title, Page *editor,
                        const std::function<void(const QString &)> &onSaved);

} // namespace lakehand
