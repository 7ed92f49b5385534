#include "storage/jobs/Rejects.h"

#include "storage/core/Json.h"
#include "storage/core/Text.h"

namespace lakehand {

Rejects::Rejects(const QString &path, qint64 limit)
    : m_file(path)
    , m_limit(limit)
{}

Result<> Rejects::add(const Error &reason, const QList<Cell> &row)
{
    const std::scoped_lock lock(m_mutex);
    if (m_count == m_limit)
        return fail(reason.within(
            Tr::tr("There are more than %1 bad rows (see %2). The next").arg(formatCount(m_limit), path())));

    const QByteArray line =
        toJsonText({{"reason", reason.message}, {"row", rowsToJson({row}).first()}}).toUtf8() + '\n';
    // Earlier runs' rows are kept: an incremental job will not read them again.
    const bool isOpen = m_file.isOpen()
        || (QDir().mkpath(QFileInfo(path()).path())
            && m_file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner));
    if (!isOpen || m_file.write(line) != line.size() || !m_file.flush())
        return fail(ErrorKind::Failed,
                    Tr::tr("Cannot write the rejected rows to %1: %2.").arg(path(), m_file.errorString()));
    ++m_count;
    return {};
}

} // namespace lakehand
