#include "storage/spaces/Tablespace.h"

#include "storage/spaces/LocalTablespace.h"

namespace lakehand {

Registry<TablespaceKind> &tablespaceKinds()
{
    static Registry<TablespaceKind> kinds(Tr::tr("There is no tablespace kind for %1 locations. The kinds are: %2."),
                                          {localTablespaceKind()});
    return kinds;
}

Result<> checkLocation(const QString &text)
{
    LH_TRY(tablespaceKinds().find(LH_TRY(Uri::parse(text)).scheme()));
    return {};
}

} // namespace lakehand
