#pragma once

#include "storage/datasets/Admin.h"

namespace lakehand {

/// A dataset's type, and its properties with all that the type derives. It is enough to register the dataset elsewhere.
struct DatasetSpecification
{
    QString type{};
    OptionValues properties{};

    static DatasetSpecification of(const Dataset &dataset);
    /// Reads what toJson() wrote, or a specification of CDAP's.
    static Result<DatasetSpecification> fromFile(const QString &path);
};

QJsonObject toJson(const DatasetSpecification &specification);

/// Makes a dataset, or adopts data that is there. With `isSpecification`, the properties are not kept as given ones.
Result<Dataset> defineDataset(const Admin &admin, const DatasetName &name, const DatasetSpecification &given,
                              bool isSpecification, const Task &task);
/// Adopts the data at a location, in place. It stays external unless the properties say otherwise.
Result<Dataset> registerDataset(const Admin &admin, const DatasetName &name, const Uri &location,
                                DatasetSpecification given, const Task &task);
/// If `properties` are an edit of `asRead`, it fails with Conflict unless those are still the dataset's.
Result<Dataset> redefineDataset(const Admin &admin, const DatasetName &name, const OptionValues &properties,
                                const Task &task, const std::optional<OptionValues> &asRead = {});
/// Takes in what other programs did to the data. For a cube, totals its source anew.
Result<Dataset> refreshDataset(const Admin &admin, const DatasetName &name, const Task &task);

/// The fewest of the dataset's specified properties from which its type derives them all.
OptionValues recoverProperties(const Admin &admin, const Dataset &dataset);

} // namespace lakehand
