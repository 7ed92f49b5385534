#pragma once

#include "storage/core/Option.h"
#include "storage/core/Task.h"
#include "storage/store/Consents.h"
#include <QJsonObject>

namespace lakehand {

struct Alert
{
    QString event{}; ///< failed, overdue or missed.
    QString name{};
    qint64 dueAt = 0;
    qint64 runId = 0;
    QString message{};

    QString describe() const;
    bool operator==(const Alert &) const = default;
};

QJsonObject toJson(const Alert &alert);

/// Whom to tell: a webhook, a command, or both.
Options alertOptions();
Exposure alertExposure(const QString &name, const OptionValues &values);

/// Tries each that `values` name. One that fails gives a notice.
void sendAlert(const Alert &alert, const OptionValues &values, const Task &task);

} // namespace lakehand
