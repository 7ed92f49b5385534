#pragma once

#include "storage/core/EntityId.h"

#include <QStringList>

namespace lakehand {

class Store;

enum class AccessLevel { Read, Write };

/// Access to an entity and to all within it. Writing includes reading.
struct Grant
{
    QString principal{}; ///< user:NAME or group:NAME
    EntityId entity{};
    AccessLevel level = AccessLevel::Read;
};

/// What one person may do with metadata.
struct Rights
{
    std::optional<QList<Grant>> grants{}; ///< Absent for the store's owner, who may do everything.

    bool allows(AccessLevel level, const EntityId &entity) const;
};

class Grants
{
public:
    explicit Grants(const Store &store)
        : m_store(store)
    {}

    Result<QList<Grant>> list() const;
    /// Replaces any that the principal has on that entity.
    Result<> add(const Grant &grant) const;
    Result<> revoke(const QString &principal, const EntityId &entity) const;

    /// Users by group.
    Result<QMap<QString, QStringList>> groups() const;
    /// With no users, the group is gone.
    Result<> setGroup(const QString &group, const QStringList &users) const;

    /// The user's own grants, and those of each of their groups.
    Result<Rights> rightsOf(const QString &user) const;

private:
    const Store &m_store;
};

} // namespace lakehand
