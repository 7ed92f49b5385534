#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

// In these entries, a nested field is a column of its own, named PARENT.CHILD. The storage properties are the members
// of externalDataConfiguration, named likewise, with JSON for values. The parameters are labels.

inline constexpr auto bigQueryOwnerLabel = "lakehand_dataset";

/// An external table over a manifest of the live files. BigQuery reads Delta and Iceberg by their own records.
Result<CatalogTable> bigQueryEntryFor(const EntryRequest &request, QStringList &warnings);

Result<> checkBigQueryCanAlter(const CatalogTable &from, const CatalogTable &to);

/// The table that these source URIs are of.
Uri bigQueryLocation(const QStringList &sourceUris);

} // namespace lakehand
