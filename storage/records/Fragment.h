#pragma once

#include "storage/core/Uri.h"

namespace lakehand {

/// A piece of a table that one worker can scan alone. The tablespace that made it knows how.
struct Fragment
{
    QString kind;
    Uri uri;
    qint64 length = 0;
};

} // namespace lakehand
