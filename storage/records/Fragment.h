#pragma once

#include "storage/core/Uri.h"

#include <QStringList>

namespace lakehand {

/// A piece of a table that one worker can scan alone. The tablespace that made it knows how.
struct Fragment
{
    QString kind{}; ///< Its name in fragmentKinds().
    Uri uri{};
    qint64 length = 0;  ///< In bytes, or -1 if that is not known.
    QString sourceId{}; ///< The dataset that it is a piece of.
    /// Offsets in a file, values of a primary key, or row keys. An empty one is no bound.
    QByteArray startKey{};
    QByteArray endKey{};
    QStringList hosts{}; ///< Where its data is.

    bool operator==(const Fragment &) const = default;
};

} // namespace lakehand
