#pragma once

#include "storage/core/Task.h"

namespace lakehand {

class Lake;

// Each of these makes the new object, points whatever used the old one at it, and only then removes the old one. So an
// interruption leaves both, and loses nothing. Past runs and revisions stay under the old name.

/// Refused for an incremental job that has run, since its dataset knows it by name.
Result<> renameJob(const Lake &lake, const QString &from, const QString &to, const Task &task);
Result<> renameWorkflow(const Lake &lake, const QString &from, const QString &to, const Task &task);
Result<> renameConnection(const Lake &lake, const QString &from, const QString &to, const Task &task);

} // namespace lakehand
