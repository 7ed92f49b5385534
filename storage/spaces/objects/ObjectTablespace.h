#pragma once

#include "storage/spaces/Tablespace.h"

namespace arrow::fs {
class FileSystem;
}

namespace lakehand {

using ObjectStore = std::shared_ptr<arrow::fs::FileSystem>;

/// A bucket, through one of Arrow's file systems. `connect` is called when it is first needed.
Result<std::shared_ptr<Tablespace>> openObjectTablespace(const Uri &uri, std::function<Result<ObjectStore>()> connect);

} // namespace lakehand
