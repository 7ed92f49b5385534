#pragma once

#include "storage/core/Option.h"

namespace lakehand {

struct CatalogSpec
{
    QString name{};
    QString type{};
    OptionValues options{};
    QString withheld{}; ///< Why it may not be reached, if this user has yet to allow what it does.

    /// A Hive Metastore that is not saved in the store.
    static CatalogSpec forMetastore(const QString &uris) { return {uris, "hive", {{"uri", uris}}}; }

    bool operator==(const CatalogSpec &) const = default;
};

} // namespace lakehand
