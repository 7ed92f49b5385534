#include "storage/jobs/LastValues.h"

#include "storage/core/Json.h"
#include "storage/store/Session.h"

namespace lakehand {

QJsonObject toJson(const LastValue &last)
{
    return {{"value", last.value},
            {"set_by_hand", last.isSetByHand},
            {"held_value", last.heldValue},
            {"held_for", QJsonArray::fromStringList(last.heldFor)}};
}

LastValue lastValueFromJson(const QJsonObject &json)
{
    return {json["value"].toString(), json["set_by_hand"].toBool(), json["held_value"].toString(),
            toStringList(json["held_for"])};
}

namespace lastValues {

Result<std::optional<LastValue>> read(Session &session, const QString &job)
{
    const QStringList found = LH_TRY(session.queryTexts("SELECT state FROM {last_values} WHERE job = ?", {job}));
    return found.isEmpty() ? std::nullopt : std::optional(lastValueFromJson(parseJsonObject(found.first())));
}

Result<QString> locationOf(Session &session, const QString &job)
{
    return LH_TRY(session.queryTexts("SELECT location FROM {last_values} WHERE job = ?", {job})).value(0);
}

Result<> save(Session &session, const QString &job, const LastValue &last, const QString &location)
{
    LH_TRY(session.execute(
        "INSERT INTO {last_values} (job, state, location) VALUES (?, ?, ?) ON CONFLICT (job) DO UPDATE SET "
        "state = excluded.state, location = COALESCE(NULLIF(excluded.location, ''), {last_values}.location)",
        {job, toJsonText(toJson(last)), location}));
    return {};
}

Result<> remove(Session &session, const QString &job)
{
    LH_TRY(session.execute("DELETE FROM {last_values} WHERE job = ?", {job}));
    return {};
}

} // namespace lastValues

} // namespace lakehand
