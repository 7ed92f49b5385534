#include "models/ObjectRef.h"

#include <QStringList>

namespace lakehand {

QString ObjectRef::iconName() const
{
    static const QStringList names{QString(), "job",    "namespace", "dataset",  "tablespace",
                                   "catalog", "search", "connect",   "workflow", "store"};
    return names.value(int(kind));
}

} // namespace lakehand
