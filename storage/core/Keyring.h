#pragma once

#include "storage/core/Task.h"

namespace lakehand {

/// Passwords in the desktop's keyring (the Secret Service), each under an alias.
namespace keyring {

Result<Secret> read(const QString &alias, const Task &task);
Result<> write(const QString &alias, const Secret &password, const Task &task);
Result<> remove(const QString &alias, const Task &task);

} // namespace keyring

} // namespace lakehand
