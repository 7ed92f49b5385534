#pragma once

#include "storage/core/Option.h"
#include "storage/core/Task.h"

#include <QJsonObject>

namespace lakehand {

/// In SPARK_HOME if that is set, or else on the PATH.
Result<QString> findSparkSubmit();

/// Runs spark_import.py on the cluster that `values` name, and gives its last message, which may tell of a failure.
/// `onMessage` gets those before it. `plan` goes through a pipe, so it may hold secrets.
/// spark-submit and its children end before this returns, and when this process does.
Result<QJsonObject> submitToSpark(const OptionValues &values, const QString &title, const QJsonObject &plan,
                                  const std::function<void(const QJsonObject &)> &onMessage, const Task &task);

} // namespace lakehand
