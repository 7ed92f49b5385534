#include "storage/sync/SyncClient.h"

#include "storage/sync/hive/HiveCatalog.h"

namespace lakehand {

Registry<CatalogKind> &catalogKinds()
{
    static Registry<CatalogKind> kinds(Tr::tr("There is no catalog type %1. The types are: %2."), {hiveCatalogKind()});
    return kinds;
}

} // namespace lakehand
