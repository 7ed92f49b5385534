#pragma once

#include "storage/core/Interface.h"
#include "storage/core/Registry.h"
#include "storage/datasets/types/Properties.h"
#include "storage/records/Batch.h"

namespace lakehand {

class Admin;

/// A kind of dataset: which properties it takes, and what follows from them.
class DatasetType : public Interface
{
public:
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    /// The properties that it acts on. Any others are kept too.
    virtual Options options() const = 0;
    /// Whether its datasets can be tables of a database or of HBase, as well as folders.
    virtual bool suitsAnyTablespace() const { return false; }

    /// The given properties, with those that follow from them.
    virtual Result<OptionValues> derive(OptionValues given, const Admin &admin) const = 0;
    /// Refuses, as Incompatible, a change of its own properties. Admin looks after location, layout and columns.
    virtual Result<> checkUpdate(const OptionValues & /*from*/, const OptionValues & /*to*/) const { return {}; }

    /// The columns that complete() fills in, and that a writer does not bring.
    virtual QStringList ownColumns() const { return {}; }
    /// `batch` has all the dataset's columns. `now` is when the write began, in milliseconds.
    virtual Result<Batch> complete(const Batch &batch, const Dataset & /*dataset*/, qint64 /*now*/) const
    {
        return batch;
    }
};

Registry<DatasetType> &datasetTypes();
/// Forgives letter case and hyphens.
Result<const DatasetType *> datasetTypeNamed(const QString &name);

std::unexpected<Error> incompatibleUpdate(const QString &reason);

} // namespace lakehand
