#include "storage/core/Version.h"

namespace lakehand {

QString productVersion()
{
    return LAKEHAND_VERSION;
}

} // namespace lakehand
