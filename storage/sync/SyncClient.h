#pragma once

#include "storage/core/Option.h"
#include "storage/sync/Planner.h"
#include "storage/tables/TableDescription.h"

namespace lakehand {

/// A connection to one catalog. One thread uses it at a time, and it stops when its task does.
class SyncClient : public Interface
{
public:
    virtual Result<QStringList> databases() = 0;
    virtual Result<CatalogState> read(const TablePath &path) = 0;
    /// Never deletes data.
    virtual Result<> apply(const TablePath &path, const SyncChange &change) = 0;
};

/// A kind of catalog. All but connect() is free of I/O.
class CatalogKind : public Interface
{
public:
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual Options options() const = 0;

    /// The nearest name for a database or a table that this kind accepts.
    virtual QString legalName(const QString &name) const = 0;
    /// The entry that `table` should have. Whatever the catalog cannot express adds to `warnings`.
    virtual Result<CatalogTable> entryFor(const TableDescription &table, QStringList &warnings) const = 0;
    virtual PlanningRules planningRules() const = 0;

    virtual Result<std::unique_ptr<SyncClient>> connect(const OptionValues &options, const Task &task) const = 0;
};

Registry<CatalogKind> &catalogKinds();

} // namespace lakehand
