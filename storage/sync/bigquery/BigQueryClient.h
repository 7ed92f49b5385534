#pragma once

#include "storage/sync/SyncClient.h"

namespace lakehand {

Result<std::unique_ptr<SyncClient>> connectToBigQuery(const OptionValues &options, const Task &task);

} // namespace lakehand
