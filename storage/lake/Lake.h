#pragma once

#include "storage/commits/Commits.h"
#include "storage/datasets/Admin.h"
#include "storage/jobs/Connections.h"
#include "storage/jobs/JobLinks.h"
#include "storage/jobs/Jobs.h"
#include "storage/jobs/import/ImportRecorder.h"
#include "storage/metadata/MetadataService.h"
#include "storage/spaces/TablespaceManager.h"
#include "storage/sync/SyncTool.h"

namespace lakehand {

struct LakeConfig
{
    QString home{}; ///< Holds the embedded store, the built-in tablespace and the sample.
    QString storeUrl{};

    /// From LAKEHAND_HOME and LAKEHAND_STORE. A `storeUrl` that is not empty wins.
    static LakeConfig fromEnvironment(const QString &storeUrl = {});
};

/// One store, with every part wired to it. The window and the command line both work through this.
class Lake
{
    Q_DISABLE_COPY_MOVE(Lake)

public:
    /// Opens or creates the store, and recovers from any crash.
    static Result<std::shared_ptr<Lake>> open(const LakeConfig &config, const Task &task);
    ~Lake();

    /// Finishes or undoes what dead processes left.
    Result<> recover(const Task &task, bool abandons = false) const;

    const QString &home() const { return m_home; }
    const Store &store() const { return *m_store; }
    const TablespaceManager &spaces() const { return m_spaces; }
    /// With the rights of whoever runs this process.
    MetadataService &metadata() const { return m_usersMetadata; }
    const Admin &admin() const { return m_admin; }
    const Catalogs &catalogs() const { return m_catalogs; }
    const SyncTool &sync() const { return m_sync; }
    const Connections &connections() const { return m_connections; }
    const Jobs &jobs() const { return m_jobs; }

private:
    Lake(const QString &home, std::unique_ptr<Store> store, std::unique_ptr<JobStorage> jobStorage);

    QString m_home;
    std::unique_ptr<Store> m_store;
    std::unique_ptr<JobStorage> m_jobStorage;
    MetadataService m_metadata;
    mutable MetadataService m_usersMetadata;
    TablespaceManager m_spaces;
    Commits m_commits;
    Admin m_admin;
    Catalogs m_catalogs;
    SyncTool m_sync;
    Connections m_connections;
    ImportRecorder m_importRecorder;
    JobLinks m_jobLinks;
    Jobs m_jobs;
};

} // namespace lakehand
