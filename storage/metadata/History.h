#pragma once

#include "storage/metadata/Metadata.h"

namespace lakehand {

class Session;

/// One change to one entity. `before` and `after` hold only the tags and properties that it touched.
struct HistoryEntry
{
    qint64 id = 0;
    qint64 time = 0;
    QString user{};
    QString action{}; ///< edit, correction, revert, drop, or record for what Lakehand itself wrote.
    EntityId entity{};
    Metadata before{};
    Metadata after{};

    /// One for each tag or property: its name, and its value before and after.
    QList<QStringList> items() const;
};

QJsonObject toJson(const HistoryEntry &entry);

/// The mutations that take `after` away and put `before` back, and leave all else.
QList<Mutation> reversalOf(const EntityId &entity, const Metadata &before, const Metadata &after);

/// The store's rows for them. Each call is a part of its caller's transaction.
namespace metadataHistory {

Result<> add(Session &session, const QString &user, const QString &action, const MetadataChange &change);
/// Of an entity and all within it, newest first.
Result<QList<HistoryEntry>> of(Session &session, const EntityId &entity, int limit);
Result<HistoryEntry> numbered(Session &session, qint64 id);

} // namespace metadataHistory

} // namespace lakehand
