#include "storage/core/Secret.h"

#include "storage/core/TextFile.h"

namespace lakehand {

Result<Secret> Secret::fromFile(const QString &path)
{
    constexpr qint64 sizeLimit = 64LL * 1024;
    QString text = LH_TRY(within(Tr::tr("Cannot read the password file"), readTextFile(path, sizeLimit)));
    while (text.endsWith('\n') || text.endsWith('\r'))
        text.chop(1);
    return Secret(text);
}

} // namespace lakehand
