#pragma once

#include "storage/core/Result.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace lakehand {

/// Asks for shell words. It stays open, showing the error, until `use` accepts them.
void askForCommand(QWidget *parent, const QString &title, const QString &hint, const QString &action,
                   const std::function<Result<>(const QString &)> &use);
/// Shows more lines than a message box can hold.
void showReport(QWidget *parent, const QString &title, const QStringList &lines);

} // namespace lakehand
