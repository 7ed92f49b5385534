#pragma once

#include "storage/datasets/Dependent.h"
#include "storage/sync/Catalogs.h"

namespace lakehand {

class Admin;

struct SyncConfig
{
    DatasetName dataset{};
    QString database{}; ///< Empty for the dataset's namespace.
    QString table{};    ///< Empty for the dataset's name.
    bool mayRecreate = false;
    Uri basePath{};   ///< A table that is no dataset, in place of one.
    QString suffix{}; ///< For a merge-on-read table: "_ro" to be read without its log files, or "_rt".
};

/// Publishes datasets to catalogs: reads the table, reads the catalog, plans, and then applies.
class SyncTool : public DatasetUser
{
public:
    explicit SyncTool(const Admin &admin);

    /// One for each entry that the table has in a catalog. A merge-on-read table has three.
    Result<QList<SyncConfig>> entriesOf(const SyncConfig &config, const Task &task) const;
    /// Changes nothing.
    Result<SyncPlan> plan(const SyncConfig &config, const CatalogSpec &catalog, const Task &task) const;
    /// Applies the changes in order, unless the catalog has changed since the plan was made.
    /// If it stops partway, the finished steps stay, and the next plan holds the rest.
    Result<> apply(const SyncPlan &plan, const CatalogSpec &catalog, const Task &task) const;
    /// Plans and applies, and returns the plan.
    Result<SyncPlan> sync(const SyncConfig &config, const CatalogSpec &catalog, const Task &task) const;

    Result<QList<Dependent>> dependentsOf(const Dataset &dataset) const override;
    Result<> repointEntries(const Dataset &after, const Task &task) const override;

private:
    Result<TableDescription> describe(const SyncConfig &config, const Task &task) const;

    const Admin &m_admin;
};

} // namespace lakehand
