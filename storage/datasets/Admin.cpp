#include "storage/datasets/Admin.h"

#include "storage/commits/Commits.h"
#include "storage/core/Text.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/metadata/MetadataStorage.h"
#include "storage/spaces/TablespaceManager.h"
#include "storage/store/Store.h"

namespace lakehand {

QString DropPlan::describe() const
{
    const QString folder = dataset.layout.location.toDisplayString();
    if (!deletesFiles)
        return Tr::tr("This forgets %1 and its metadata. The files in %2 stay.").arg(dataset.name.toString(), folder);
    return Tr::tr("This deletes %1, its metadata, and the folder %2 (%3, %4).")
        .arg(dataset.name.toString(), folder, formatRows(dataset.rowCount), formatBytes(dataset.size));
}

Admin::Admin(const Store &store, const TablespaceManager &spaces, Commits &commits, MetadataStorage &metadata)
    : m_store(store)
    , m_spaces(spaces)
    , m_commits(commits)
    , m_metadata(metadata)
{
    commits.addRecorder(*this);
}

Result<QStringList> Admin::namespaces() const
{
    return m_store.read(datasetRecords::namespaces);
}

Result<> Admin::createNamespace(const QString &name) const
{
    LH_TRY(checkName(name));
    if (!LH_TRY(m_store.write([&](Session &session) { return datasetRecords::addNamespace(session, name); })))
        return fail(ErrorKind::Conflict, Tr::tr("There is already a namespace \"%1\".").arg(name));
    return {};
}

Result<> Admin::dropNamespace(const QString &name) const
{
    if (name == defaultNamespace)
        return fail(ErrorKind::Conflict, Tr::tr("The default namespace cannot be dropped."));
    LH_TRY(m_store.write([&](Session &session) -> Result<> {
        QStringList held;
        for (const Dataset &dataset : LH_TRY(datasetRecords::all(session))) {
            if (dataset.name.space == name)
                held << dataset.name.name;
        }
        if (!held.isEmpty()) {
            return fail(ErrorKind::Conflict,
                        Tr::tr("The namespace \"%1\" holds datasets: %2. Drop them first.")
                            .arg(name, elide(held.join(", "), 300)));
        }
        return datasetRecords::removeNamespace(session, name);
    }));
    LH_TRY(m_metadata.apply({{Mutation::Action::Drop, EntityId().child("namespace", name)}}));
    return {};
}

Result<QList<Dataset>> Admin::datasets() const
{
    return m_store.read(datasetRecords::all);
}

Result<bool> Admin::datasetExists(const DatasetName &name) const
{
    return LH_TRY(m_store.read([&](Session &session) { return datasetRecords::named(session, name); })).has_value();
}

Result<Dataset> Admin::dataset(const DatasetName &name) const
{
    if (const auto found = LH_TRY(m_store.read([&](Session &session) { return datasetRecords::named(session, name); })))
        return *found;
    return fail(ErrorKind::NotFound, Tr::tr("There is no dataset %1.").arg(name.toString()));
}

Result<QList<DataFile>> Admin::files(const DatasetName &name) const
{
    return m_store.read([&](Session &session) { return datasetRecords::files(session, name); });
}

Result<QList<Fragment>> Admin::fragments(const Dataset &dataset, const Task &task) const
{
    const Uri &location = dataset.layout.location;
    QList<Fragment> found = LH_TRY(LH_TRY(m_spaces.openFor(location))->splits(location, task));
    QHash<QString, qint64> sizes;
    for (const Fragment &fragment : std::as_const(found))
        sizes.insert(location.pathTo(fragment.uri), fragment.length);
    for (const DataFile &file : LH_TRY(files(dataset.name))) {
        if (sizes.value(file.path) != file.size) {
            return fail(ErrorKind::BadData,
                        Tr::tr("The file %1 of %2 is missing or has changed. Run the dataset's job again.")
                            .arg((location / file.path).toDisplayString(), dataset.name.toString()));
        }
    }
    return found;
}

Result<TableDescription> Admin::describe(const DatasetName &name, const Task &task) const
{
    const Dataset found = LH_TRY(dataset(name));
    return describeFolder(found.layout, LH_TRY(fragments(found, task)), task);
}

Result<RowSample> Admin::head(const DatasetName &name, qint64 limit, const Task &task) const
{
    const Dataset found = LH_TRY(dataset(name));
    const TableLayout &layout = found.layout;
    const std::shared_ptr<Tablespace> space = LH_TRY(m_spaces.openFor(layout.location));
    RowSample sample{layout.schema, {}};
    for (const Fragment &fragment : LH_TRY(fragments(found, task))) {
        if (sample.rows.size() < limit)
            LH_TRY(sampleRows(*LH_TRY(space->scan(layout, fragment, task)), limit, sample, task));
    }
    return sample;
}

Result<DropPlan> Admin::planDrop(const DatasetName &name, bool purge) const
{
    const Dataset found = LH_TRY(dataset(name));
    const Uri &location = found.layout.location;
    const bool deletesFiles =
        (purge || !found.isExternal) && LH_TRY(LH_TRY(m_spaces.openFor(location))->exists(location));
    if (deletesFiles)
        LH_TRY(checkLocationIsFree(location));
    return DropPlan{found, deletesFiles};
}

Result<> Admin::drop(const DropPlan &plan, const Task &task) const
{
    const WriteMode mode = plan.deletesFiles ? WriteMode::Remove : WriteMode::Keep;
    const std::unique_ptr<Commit> commit = LH_TRY(m_commits.begin(plan.dataset.layout.location, mode, task));
    if (toJson(LH_TRY(dataset(plan.dataset.name))) != toJson(plan.dataset))
        return fail(
            ErrorKind::Conflict,
            Tr::tr("%1 has changed since the drop was planned. Look at it again.").arg(plan.dataset.name.toString()));
    return commit->publish(*this,
                           {{"dataset", plan.dataset.name.toString()},
                            {"emptied", plan.deletesFiles ? plan.dataset.layout.location.toString() : QString()}});
}

Result<> Admin::checkLocationIsFree(const Uri &location) const
{
    const std::shared_ptr<Tablespace> space = LH_TRY(m_spaces.openFor(location));
    const auto refuse = [&](const QString &neighbour) {
        return fail(
            ErrorKind::Conflict,
            Tr::tr("%1 overlaps %2. A dataset needs a folder of its own.").arg(location.toDisplayString(), neighbour));
    };
    for (const Dataset &other : LH_TRY(datasets())) {
        const Uri &theirs = other.layout.location;
        if (theirs != location && theirs.overlaps(location) && LH_TRY(space->exists(theirs)))
            return refuse(Tr::tr("the dataset %1").arg(other.name.toString()));
    }
    for (const TablespaceSpec &other : LH_TRY(m_spaces.list())) {
        if (location.contains(other.uri))
            return refuse(Tr::tr("the tablespace \"%1\"").arg(other.name));
    }
    if (location.isLocal() && location.contains(space->resolve(Uri::fromLocalPath(m_store.path()))))
        return refuse(Tr::tr("the store"));
    if (location.isLocal() && location.contains(space->resolve(Uri::fromLocalPath(QDir::homePath()))))
        return refuse(Tr::tr("your home folder"));
    return {};
}

Result<> Admin::record(Session &session, const QJsonObject &outcome) const
{
    // A job that went on from its last value would leave out all that was just deleted.
    LH_TRY(session.execute("DELETE FROM {last_values} WHERE location = ? AND location <> ''",
                           {outcome["emptied"].toString()}));
    return datasetRecords::remove(session, LH_TRY(DatasetName::parse(outcome["dataset"].toString())));
}

Result<> Admin::follow(const QJsonObject &outcome) const
{
    const DatasetName name = LH_TRY(DatasetName::parse(outcome["dataset"].toString()));
    LH_TRY(m_metadata.apply({{Mutation::Action::Drop, name.entity()}}));
    return {};
}

} // namespace lakehand
