#pragma once

#include "storage/lake/Lake.h"

namespace lakehand {

/// Makes a small shop database under the lake's home, and saves jobs that import it. Returns those jobs.
/// Whatever is there already is kept, so it can be called again.
Result<QList<Job>> installSample(const Lake &lake, const Task &task);

} // namespace lakehand
