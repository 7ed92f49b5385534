#pragma once

#include "storage/sync/SyncPlan.h"

namespace lakehand {

/// Refuses a plan that drops several partitions and more than half of them, which a wrong or half-mounted folder
/// causes.
Result<> refuseMassDrop(const SyncPlan &plan);

} // namespace lakehand
