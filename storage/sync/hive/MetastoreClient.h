#pragma once

#include "storage/sync/SyncClient.h"

#include <QUrl>

#include <chrono>

namespace lakehand {

/// Reads thrift://HOST[:PORT], or several with commas.
Result<QList<QUrl>> parseMetastoreUris(const QString &text);

/// Connects to the first of `servers` that accepts.
Result<std::unique_ptr<SyncClient>> connectToMetastore(const QList<QUrl> &servers, std::chrono::seconds timeout,
                                                       const Task &task);

} // namespace lakehand
