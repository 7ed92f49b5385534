#pragma once

#include "storage/core/Option.h"
#include "storage/core/Task.h"

namespace lakehand {

/// Refuses a file that has no key for Hudi in it, which is likely the wrong one.
Result<OptionValues> readSyncProperties(const QString &path);

/// The text of a properties file with its old sync keys replaced. Comments, order and all other keys stay.
/// Without `keepsSecrets`, a password or a token becomes a comment that says how to give it.
Result<QString> rewrittenSyncProperties(const QString &path, bool keepsSecrets, const Task &task);

/// Writes that text, with the old file's permissions. `to` may be `from`.
Result<> rewriteSyncProperties(const QString &from, const QString &to, const Task &task);

} // namespace lakehand
