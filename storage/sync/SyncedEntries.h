#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

class Session;

/// A catalog's table to which a dataset has been synced.
struct SyncedEntry
{
    DatasetName dataset{};
    CatalogSpec catalog{}; ///< As it was then, in case it was never saved.
    TablePath path{};
    OptionValues settings{}; ///< Those that make this entry again.

    QString describe() const { return Tr::tr("%1 in %2").arg(path.toString(), catalog.name); }
};

/// The store's rows for them. Each call is a part of its caller's transaction.
namespace syncedEntries {

/// A cube's include those of its aggregations.
Result<QList<SyncedEntry>> of(Session &session, const DatasetName &dataset);
Result<> save(Session &session, const SyncPlan &plan);

} // namespace syncedEntries

} // namespace lakehand
