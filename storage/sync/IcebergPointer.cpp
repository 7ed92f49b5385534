#include "storage/sync/IcebergPointer.h"

namespace lakehand {

namespace {

constexpr auto pointerKey = "metadata_location";
constexpr auto ownPointerKey = "lakehand.metadata_location";

} // namespace

std::optional<QString> pointerKeptByCatalog(const SourceTable &source, const CatalogState &current)
{
    const Uri &folder = source.table.layout.location;
    const bool isNamedByUser = !source.source.isDataset() && source.source.basePath != folder;
    if (source.table.layout.format != "iceberg" || isNamedByUser || !current.table
        || !isSamePlace(current.table->location, folder))
        return std::nullopt;
    QString pointer = current.table->parameters.value(pointerKey);
    if (pointer.isEmpty() || pointer == current.table->parameters.value(ownPointerKey))
        return std::nullopt;
    return pointer;
}

void addIcebergPointer(CatalogTable &entry, const TableDescription &table, const CatalogState &current)
{
    const OptionValues old = current.table ? current.table->parameters : OptionValues();
    const QString pointer = table.markers[pointerKey];
    entry.parameters[pointerKey] = pointer;
    // A table that an engine has committed to stays its own, even when someone has us point it elsewhere.
    if (old[pointerKey] == old[ownPointerKey])
        entry.parameters[ownPointerKey] = pointer;
    if (old.value(pointerKey, pointer) != pointer)
        entry.parameters["previous_metadata_location"] = old[pointerKey];
}

} // namespace lakehand
