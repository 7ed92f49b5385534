#include "storage/jobs/ImportTarget.h"

#include "storage/core/Text.h"
#include "storage/datasets/Admin.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/jobs/ImportOptions.h"
#include "storage/records/PartitionPath.h"
#include "storage/spaces/TablespaceManager.h"
#include "storage/store/Store.h"

namespace lakehand {

namespace {

Result<Uri> locationFor(const OptionValues &values, const DatasetName &name, const std::optional<Dataset> &named,
                        const TablespaceManager &spaces)
{
    if (!values[Key::targetDir].isEmpty()) {
        const Uri folder = LH_TRY(Uri::parse(values[Key::targetDir]));
        return LH_TRY(spaces.openFor(folder))->resolve(folder);
    }
    if (named && values[Key::tablespace].isEmpty())
        return named->layout.location;
    const std::shared_ptr<Tablespace> space = LH_TRY(spaces.named(values[Key::tablespace]).and_then(openTablespace));
    return space->resolve(space->tableUri(name.space, name.name));
}

/// A name that the user gave must be kept. One made from the table's gives way to what is registered.
Result<Dataset> placeDataset(const OptionValues &values, const QString &table, const RuntimeContext &context)
{
    const bool isNamed = !values[Key::dataset].isEmpty();
    DatasetName name{defaultNamespace, nameFrom(table)};
    std::optional<Dataset> named;
    if (isNamed) {
        name = LH_TRY(DatasetName::parse(values[Key::dataset]));
        named = LH_TRY(context.store.read([&](Session &session) { return datasetRecords::named(session, name); }));
    }
    const Uri location = LH_TRY(locationFor(values, name, named, context.spaces));
    if (named && named->layout.location != location) {
        return fail(ErrorKind::Conflict,
                    Tr::tr("The dataset %1 is at %2, not %3. Write there, or choose another name.")
                        .arg(name.toString(), named->layout.location.toDisplayString(), location.toDisplayString()));
    }

    return context.store.read([&](Session &session) -> Result<Dataset> {
        if (const std::optional<Dataset> occupant = LH_TRY(datasetRecords::at(session, location))) {
            if (isNamed && occupant->name != name) {
                return fail(ErrorKind::Conflict,
                            Tr::tr("%1 is the dataset %2. Use that name, or another folder.")
                                .arg(location.toDisplayString(), occupant->name.toString()));
            }
            return *occupant;
        }
        if (!isNamed && table.isEmpty())
            name.name = nameFrom(location.name());
        name = LH_TRY(datasetRecords::freeName(session, name));
        return Dataset{name, {location}, !values[Key::targetDir].isEmpty()};
    });
}

Result<QStringList> partitionColumnsOf(const OptionValues &values, const Schema &schema)
{
    QStringList names;
    for (const QString &wanted : splitList(values[Key::partitionBy])) {
        const Column &column = schema[LH_TRY(within("--partition-by", findColumn(schema, wanted)))];
        LH_TRY(checkPartitionColumn(column));
        names << column.name;
    }
    names.removeDuplicates();
    if (names.size() == schema.size())
        return fail(ErrorKind::Failed, Tr::tr("--partition-by takes every column, which leaves none for the files."));
    return names;
}

/// Replacing a folder deletes all that is in it.
Result<> checkHoldsNoInput(const Uri &location, const OptionValues &values, const TablespaceManager &spaces)
{
    const DatabaseUrl url = LH_TRY(DatabaseUrl::parse(values[Key::connect]));
    for (const QString &input : {url.isFile() ? url.database : QString(), values[Key::passwordFile]}) {
        const Result<Uri> file = Uri::parse(input);
        if (file && location.contains(LH_TRY(spaces.openFor(*file))->resolve(*file))) {
            return fail(ErrorKind::Conflict,
                        Tr::tr("%1 holds %2, which this job reads. A dataset needs a folder of its own.")
                            .arg(location.toDisplayString(), file->toDisplayString()));
        }
    }
    return {};
}

} // namespace

Result<Dataset> importTarget(const OptionValues &values, const Extract &source, const RuntimeContext &context)
{
    Dataset dataset = LH_TRY(placeDataset(values, source.relation().name, context));
    TableLayout &layout = dataset.layout;
    LH_TRY(context.admin.checkLocationIsFree(layout.location));
    LH_TRY(checkHoldsNoInput(layout.location, values, context.spaces));
    layout.format = formatNamed(values[Key::format]);
    layout.schema = source.schema();
    layout.partitionBy = LH_TRY(partitionColumnsOf(values, layout.schema));
    return dataset;
}

} // namespace lakehand
