#include "storage/tables/delta/DeltaLog.h"

#include "storage/spaces/files/FileTablespace.h"
#include "storage/tables/JsonRecords.h"

#include <QUrl>

namespace lakehand {

namespace {

Result<> replay(DeltaLog &log, const FileTablespace &space, const Uri &folder, const Uri &file)
{
    // A commit may remove a file and add it again with other deleted rows, in either order.
    QSet<QString> added;
    return visitRecords(space, file, [&](const QJsonObject &action) -> Result<> {
        if (action["protocol"].isObject())
            log.protocol = action["protocol"].toObject();
        if (action["metaData"].isObject())
            log.metadata = action["metaData"].toObject();
        if (const QString path = action["remove"]["path"].toString();
            !added.contains(path) && !file.name().contains("checkpoint"))
            log.files.remove(path);
        if (const QString path = action["add"]["path"].toString(); !path.isEmpty()) {
            log.files.insert(path, action["add"].toObject());
            added << path;
        }
        const QString sidecar =
            QUrl::fromPercentEncoding(action["sidecar"]["path"].toString().section('/', -1).toUtf8());
        return sidecar.isEmpty() || file.parent() != folder
            ? Result<>()
            : replay(log, space, folder, folder / "_sidecars" / sidecar);
    });
}

} // namespace

Result<DeltaLog> DeltaLog::read(const FileTablespace &space, const Uri &folder, const Task &task)
{
    static const QRegularExpression commitName(R"(\A\d{20}\.json\z)");
    static const QRegularExpression checkpointName(
        R"(\A\d{20}\.checkpoint(?:\.\d{10}\.(\d{10})|\.[-0-9a-f]{36})?\.(?:parquet|json)\z)");
    QMap<qint64, Uri> commits;
    QMap<std::pair<qint64, qsizetype>, QList<Uri>> checkpoints; // By version and number of parts.
    for (const StorageEntry &entry : LH_TRY(space.list(folder))) {
        const qint64 version = entry.uri.name().left(20).toLongLong();
        if (entry.uri.name().contains(commitName))
            commits.insert(version, entry.uri);
        else if (const QRegularExpressionMatch name = checkpointName.match(entry.uri.name());
                 name.hasMatch() && entry.size > 0)
            checkpoints[{version, std::max(name.captured(1).toInt(), 1)}] << entry.uri;
    }
    checkpoints.removeIf([](const auto &entry) { return entry.value().size() < entry.key().second; });

    DeltaLog log;
    qint64 version = checkpoints.isEmpty() ? -1 : checkpoints.lastKey().first;
    QList<Uri> files = checkpoints.isEmpty() ? QList<Uri>() : checkpoints.last().first(checkpoints.lastKey().second);
    while (commits.contains(version + 1))
        files << commits[++version];
    if (version < 0 || (!commits.isEmpty() && commits.lastKey() > version))
        return fail(ErrorKind::BadData, Tr::tr("Version %1 is missing from its log.").arg(version + 1));
    for (const Uri &file : std::as_const(files)) {
        LH_TRY(task.checkStop());
        LH_TRY(replay(log, space, folder, file));
    }
    return log;
}

} // namespace lakehand
