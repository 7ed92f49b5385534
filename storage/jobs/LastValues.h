#pragma once

#include "storage/core/Result.h"

#include <QJsonObject>

namespace lakehand {

class Session;

/// How far an incremental job has come. It is apart from the job, so that a run is no edit.
struct LastValue
{
    QString value{};          ///< Empty before the first row.
    bool isSetByHand = false; ///< Until the next run, it is believed even if the data says otherwise.
    QString heldValue{};      ///< A later value that becomes safe once `heldFor` have all ended.
    QStringList heldFor{};

    bool operator==(const LastValue &) const = default;
};

QJsonObject toJson(const LastValue &last);
LastValue lastValueFromJson(const QJsonObject &json);

/// The store's rows for last values. Each call is a part of its caller's transaction.
namespace lastValues {

Result<std::optional<LastValue>> read(Session &session, const QString &job);
/// Where the job last wrote. Empty if it never has.
Result<QString> locationOf(Session &session, const QString &job);
/// `location` is the dataset that it describes, and dropping that forgets it. An empty one is left as it is.
Result<> save(Session &session, const QString &job, const LastValue &last, const QString &location = {});
Result<> remove(Session &session, const QString &job);

} // namespace lastValues

} // namespace lakehand
