#pragma once

#include "storage/core/Interface.h"
#include "storage/metadata/Metadata.h"

namespace lakehand {

struct SearchRequest
{
    QString query{};
    int limit = 50;
    bool isUnfinished = false; ///< The user is still typing, so the last term also matches as a prefix.
};

struct SearchHit
{
    EntityId entity;
    Metadata metadata;
    QStringList matchedFields; ///< "name", "tag", "column" or a property's key.
};

struct SearchResults
{
    qint64 total = 0;
    QList<SearchHit> hits{}; ///< Best first.
};

/// Keeps and searches the metadata of entities. Any thread may call it.
class MetadataStorage : public Interface
{
public:
    /// An unknown entity reads as empty.
    virtual Result<Metadata> read(const EntityId &entity) const = 0;
    /// Applies the mutations in order, and returns one change for each.
    virtual Result<QList<MetadataChange>> apply(const QList<Mutation> &mutations) = 0;
    virtual Result<SearchResults> search(const SearchRequest &request) const = 0;
};

} // namespace lakehand
