#pragma once

#include "storage/metadata/Search.h"
#include "storage/metadata/sql/FacetGroups.h"

namespace lakehand {

/// `request` must be resolved.
Result<SearchResults> searchSql(Session &session, const FacetGroups::Snapshot &facets, const SearchRequest &request);

} // namespace lakehand
