#pragma once

#include "storage/metadata/search/Query.h"

namespace lakehand {

/// The settings and mappings of a new index.
QJsonObject elasticIndexDefinition();

QString elasticId(const EntityId &entity);
QJsonObject elasticDocument(const MetadataRecord &record);
/// From a search's hit or a fetched document.
Result<MetadataRecord> recordFromElastic(const QJsonValue &hit);

QJsonObject elasticSearchBody(const SearchRequest &request, const Query &query);
QJsonObject elasticListBody(const EntityId &parent, const QString &after, int limit);

} // namespace lakehand
