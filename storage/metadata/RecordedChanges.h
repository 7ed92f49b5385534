#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

/// Applies mutations and adds them to the store's history, so that a kill leaves both or neither. With a provider
/// outside the store, it first notes there what the entities hold.
Result<QList<MetadataChange>> applyWithHistory(const Store &store, MetadataStorage &provider, const QString &action,
                                               const QList<Mutation> &mutations);

/// For each such note that a dead process left, adds to the history how its entities have changed.
Result<> completeHistory(const Store &store, const MetadataStorage &provider);

} // namespace lakehand
