#pragma once

#include "storage/core/EntityId.h"

namespace lakehand {

class Session;

/// Data went from one entity to another, perhaps by way of a job.
struct LineageEdge
{
    EntityId from{};
    EntityId to{};
    QString job{};

    bool operator==(const LineageEdge &) const = default;
};

/// The store's rows for them. Each call is a part of its caller's transaction.
namespace lineage {

/// A table of a database, from URL#TABLE, or the database itself for a query.
EntityId sourceEntity(const QString &source);

Result<> add(Session &session, const LineageEdge &edge);
/// Forgets where an entity's data came from.
Result<> removeInto(Session &session, const EntityId &entity);
/// All that lies upstream and downstream, at any distance.
Result<QList<LineageEdge>> around(Session &session, const EntityId &entity);

} // namespace lineage

} // namespace lakehand
