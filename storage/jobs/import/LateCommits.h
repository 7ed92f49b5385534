#pragma once

#include "storage/databases/Extract.h"
#include "storage/jobs/LastValues.h"

namespace lakehand {

/// The greatest value that is safe to pass, given that an open transaction may yet commit a row at or below
/// `candidate`. Waits up to `patience` for such transactions. If they outlast it, `state` remembers them, so that a
/// later run can pass `candidate` once they have ended, whatever has begun since. The snapshot is renewed to see their
/// rows.
Result<QString> settledBound(Extract &source, const Column &cursor, const QString &candidate,
                             std::chrono::seconds patience, LastValue &state, const Task &task);

} // namespace lakehand
