#include "storage/lake/Lake.h"

#include "storage/jobs/SqlJobStorage.h"
#include "storage/store/Store.h"

#include <QStandardPaths>

namespace lakehand {

LakeConfig LakeConfig::fromEnvironment(const QString &storeUrl)
{
    LakeConfig config{qEnvironmentVariable("LAKEHAND_HOME"), storeUrl};
    if (config.home.isEmpty())
        config.home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lakehand";
    if (config.storeUrl.isEmpty())
        config.storeUrl = qEnvironmentVariable("LAKEHAND_STORE");
    return config;
}

Lake::Lake(const QString &home, std::unique_ptr<Store> store, std::unique_ptr<JobStorage> jobStorage)
    : m_home(home)
    , m_store(std::move(store))
    , m_jobStorage(std::move(jobStorage))
    , m_metadata(*m_store)
    , m_usersMetadata(m_metadata.forThisUser())
    , m_spaces(*m_store, m_metadata, Uri::fromLocalPath(home) / "warehouse")
    , m_commits(*m_store, m_spaces)
    , m_admin(*m_store, m_spaces, m_commits, m_metadata)
    , m_catalogs(*m_store, m_metadata)
    , m_sync(m_admin)
    , m_connections(*m_store)
    , m_importRecorder(*m_store, m_metadata)
    , m_jobLinks(*m_jobStorage, *m_store, m_spaces)
    , m_jobs(*m_jobStorage, {*m_store, m_spaces, m_commits, m_metadata, m_admin, m_catalogs, m_sync, m_connections})
{
    m_commits.addRecorder(m_importRecorder);
    m_admin.addUser(m_jobLinks);
    m_admin.addUser(m_sync);
}

Lake::~Lake()
{
    m_jobStorage->close();
}

Result<std::shared_ptr<Lake>> Lake::open(const LakeConfig &config, const Task &task)
{
    const QString home = Uri::fromLocalPath(config.home).path();
    const QString url = config.storeUrl.isEmpty() ? home + "/store.sqlite" : config.storeUrl;
    std::unique_ptr<Store> store = LH_TRY(Store::open(url));

    const JobStorageDescriptor descriptor{{storeUrlKey, url}};
    std::unique_ptr<JobStorage> jobStorage = LH_TRY(makeJobStorage(descriptor));
    LH_TRY(jobStorage->open(descriptor));

    std::shared_ptr<Lake> lake(new Lake(home, std::move(store), std::move(jobStorage)));
    LH_TRY(lake->recover(task));
    return lake;
}

Result<> Lake::recover(const Task &task, bool abandons) const
{
    LH_TRY(m_commits.recover(task, abandons));
    return m_jobs.closeOrphanedRuns();
}

} // namespace lakehand
