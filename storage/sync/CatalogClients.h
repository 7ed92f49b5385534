#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

/// The connections of one sync, so that many tables cost one sign-in, and a dead server one wait.
class CatalogClients
{
public:
    explicit CatalogClients(const Task &task)
        : m_task(task)
    {}

    Result<> use(const CatalogSpec &catalog, const std::function<Result<>(SyncClient &)> &work);

private:
    const Task &m_task;
    std::vector<std::pair<CatalogSpec, Result<std::unique_ptr<SyncClient>>>> m_clients;
};

} // namespace lakehand
