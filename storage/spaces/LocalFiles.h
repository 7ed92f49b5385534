#pragma once

#include "storage/core/Result.h"

namespace lakehand {

/// File operations with the guarantees that a commit needs and QFile does not give.
namespace localFiles {

/// True for a dangling link too. An error, not false, if the answer cannot be had.
Result<bool> exists(const QString &path);
Result<> makeFolders(const QString &path);
Result<> makeEmptyFile(const QString &path);
/// Never replaces `to`.
Result<> move(const QString &from, const QString &to);
/// Swaps two paths in one step. Returns false, having done nothing, on a file system that cannot.
Result<bool> exchange(const QString &first, const QString &second);
/// Removes links, not what they point to.
Result<> removeTree(const QString &path);
Result<> syncToDisk(const QString &path);
Result<> syncTreeToDisk(const QString &path);

} // namespace localFiles

} // namespace lakehand
