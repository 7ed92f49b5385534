#pragma once

#include "storage/core/Task.h"

namespace lakehand {

Result<Secret> secretFromEnvironment(const QString &variable);
/// The first line that a shell command prints.
Result<Secret> secretFromCommand(const QString &command, const Task &task);

} // namespace lakehand
