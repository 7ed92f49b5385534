#pragma once

#include "storage/core/Result.h"

#include <QByteArray>

namespace lakehand {

/// A password. It converts to nothing implicitly, so it cannot slip into a message or a log.
class Secret
{
public:
    Secret() = default;
    explicit Secret(const QString &text)
        : m_bytes(text.toUtf8())
    {}

    /// Reads a password file, less the byte-order mark and the final line breaks that editors add.
    static Result<Secret> fromFile(const QString &path);

    bool isEmpty() const { return m_bytes.isEmpty(); }
    const QByteArray &reveal() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

} // namespace lakehand
