#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

class Store;

struct CatalogSpec
{
    QString name{};
    QString type{};
    OptionValues options{};

    /// A Hive Metastore that is not saved in the store.
    static CatalogSpec forMetastore(const QString &uris) { return {uris, "hive", {{"uri", uris}}}; }

    bool operator==(const CatalogSpec &) const = default;
};

Result<std::unique_ptr<SyncClient>> connectTo(const CatalogSpec &spec, const Task &task);
/// Connects, and says what was found.
Result<QString> checkCatalog(const CatalogSpec &spec, const Task &task);

/// The saved catalogs.
class Catalogs
{
public:
    explicit Catalogs(const Store &store);

    Result<QList<CatalogSpec>> list() const;
    Result<CatalogSpec> named(const QString &name) const;
    Result<> add(const CatalogSpec &spec) const;
    Result<> update(const CatalogSpec &spec) const;
    /// Forgets it. Nothing in the catalog is touched.
    Result<> remove(const QString &name) const;

private:
    Result<int> save(const QString &sql, const CatalogSpec &spec) const;

    const Store &m_store;
};

} // namespace lakehand
