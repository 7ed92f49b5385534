#pragma once

#include "storage/core/EntityId.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace lakehand {

enum class Scope { System, User };

/// The tags and properties of one scope.
struct Annotations
{
    QStringList tags{}; ///< Sorted and distinct, as read.
    QMap<QString, QString> properties{};

    bool isEmpty() const { return tags.isEmpty() && properties.isEmpty(); }
    bool operator==(const Annotations &) const = default;
};

struct Metadata
{
    Annotations system{};
    Annotations user{};

    Annotations &in(Scope scope) { return scope == Scope::System ? system : user; }
    const Annotations &in(Scope scope) const { return scope == Scope::System ? system : user; }
    bool operator==(const Metadata &) const = default;
};

/// SYSTEM properties that mean something to search or to the window.
namespace SystemKey {
inline constexpr auto creationTime = "creation-time";
inline constexpr auto description = "description";
inline constexpr auto entityName = "entity-name";
inline constexpr auto rowCount = "row-count";
inline constexpr auto schema = "schema"; ///< JSON: {"columns": [{"name", "type", "comment"}]}
inline constexpr auto source = "source";
inline constexpr auto sourceJob = "source-job";
} // namespace SystemKey

struct Mutation
{
    enum class Action {
        Add,     ///< Adds the tags, and sets the properties.
        Remove,  ///< Removes the tags, and the properties with these keys.
        Replace, ///< Replaces the scope. A creation time never changes, and a description outlives its absence.
        Drop,    ///< Removes everything in both scopes.
    };

    Action action = Action::Add;
    EntityId entity{};
    Annotations annotations{};
    Scope scope = Scope::User;
};

struct MetadataChange
{
    EntityId entity;
    Metadata before;
    Metadata after;
};

/// What `mutation` makes of `metadata`. Every provider uses this, so they cannot disagree.
Result<Metadata> mutated(Metadata metadata, const Mutation &mutation);

QJsonObject toJson(const Metadata &metadata);

} // namespace lakehand
