#pragma once

#include "storage/core/Result.h"

#include <QList>

namespace lakehand {

/// Names anything that can carry metadata: ordered key=value pairs, written `namespace=default,dataset=orders`.
/// A backslash escapes a comma or a backslash in a value.
class EntityId
{
public:
    EntityId() = default;

    static Result<EntityId> parse(const QString &text);

    EntityId child(const QString &key, const QString &value) const;

    /// Without its last pair. Empty if it has only one.
    EntityId parent() const;
    /// Whether `other` is this entity or lies within it. dataset=a does not contain dataset=ab.
    bool contains(const EntityId &other) const { return other.m_parts.mid(0, m_parts.size()) == m_parts; }

    QString type() const { return m_parts.value(m_parts.size() - 1).first; }
    QString name() const { return m_parts.value(m_parts.size() - 1).second; }
    /// Empty if the entity has no such key.
    QString value(const QString &key) const;
    QString toString() const;

    bool operator==(const EntityId &) const = default;

private:
    QList<std::pair<QString, QString>> m_parts;
};

} // namespace lakehand
