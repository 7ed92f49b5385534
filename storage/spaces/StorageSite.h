#pragma once

#include "storage/spaces/TablespaceManager.h"

namespace lakehand {

/// The spaces in the text of Tajo's storage-site.json. What has no meaning here is left out, with a notice.
Result<QList<TablespaceSpec>> parseStorageSite(const QString &text, const Task &task);
QByteArray storageSiteOf(const QList<TablespaceSpec> &specs);

} // namespace lakehand
