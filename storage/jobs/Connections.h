#pragma once

#include "storage/core/Option.h"
#include "storage/core/Task.h"

namespace lakehand {

class Store;

/// Saved ways to reach a database: values of connectionOptions(), under a name that --connect takes.
class Connections
{
public:
    explicit Connections(const Store &store);

    Result<QMap<QString, OptionValues>> list() const;
    Result<OptionValues> named(const QString &name) const;
    /// Returns it as stored, which is without any password.
    Result<OptionValues> save(const QString &name, OptionValues values, bool isNew, const Task &task) const;
    Result<> remove(const QString &name) const;

    /// `values`, laid over the saved connection that they name, if they name one.
    Result<OptionValues> resolve(OptionValues values) const;

private:
    const Store &m_store;
};

} // namespace lakehand
