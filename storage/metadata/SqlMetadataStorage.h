#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

class Store;

/// Keeps metadata in the store. A batch of mutations is atomic.
class SqlMetadataStorage : public MetadataStorage
{
public:
    explicit SqlMetadataStorage(const Store &store);

    Result<Metadata> read(const EntityId &entity) const override;
    Result<QList<MetadataChange>> apply(const QList<Mutation> &mutations) override;
    Result<SearchResults> search(const SearchRequest &request) const override;

private:
    const Store &m_store;
};

} // namespace lakehand
