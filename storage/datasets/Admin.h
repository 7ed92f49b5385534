#pragma once

#include "storage/commits/Commit.h"
#include "storage/datasets/Dataset.h"
#include "storage/records/ValueText.h"
#include "storage/tables/TableDescription.h"

namespace lakehand {

class Commits;
class MetadataStorage;
class TablespaceManager;

/// What dropping a dataset will do. Admin::drop() does just this, or nothing.
struct DropPlan
{
    Dataset dataset;
    bool deletesFiles;

    QString describe() const;
};

/// Administers namespaces and datasets. Any thread may call it.
class Admin : private CommitRecorder
{
public:
    Admin(const Store &store, const TablespaceManager &spaces, Commits &commits, MetadataStorage &metadata);

    Result<QStringList> namespaces() const;
    Result<> createNamespace(const QString &name) const;
    /// Refused while it holds datasets.
    Result<> dropNamespace(const QString &name) const;

    Result<QList<Dataset>> datasets() const;
    Result<bool> datasetExists(const DatasetName &name) const;
    Result<Dataset> dataset(const DatasetName &name) const;
    /// As of its last commit.
    Result<QList<DataFile>> files(const DatasetName &name) const;
    /// As on storage now. It is an error if a file that the last commit left is missing or changed.
    Result<QList<Fragment>> fragments(const Dataset &dataset, const Task &task) const;
    Result<TableDescription> describe(const DatasetName &name, const Task &task) const;
    Result<RowSample> head(const DatasetName &name, qint64 limit, const Task &task) const;

    /// An external dataset keeps its files unless `purge` is set.
    Result<DropPlan> planDrop(const DatasetName &name, bool purge) const;
    Result<> drop(const DropPlan &plan, const Task &task) const;

    /// Refuses a location that overlaps another dataset, or that holds a tablespace or the store.
    Result<> checkLocationIsFree(const Uri &location) const;

private:
    QString name() const override { return "drop"; }
    Result<> record(Session &session, const QJsonObject &outcome) const override;
    Result<> follow(const QJsonObject &outcome) const override;

    const Store &m_store;
    const TablespaceManager &m_spaces;
    const Commits &m_commits;
    MetadataStorage &m_metadata;
};

} // namespace lakehand
