#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

struct DiscoveredTable
{
    Uri location;
    QString format; ///< A name in tableFormats(), or "plain".
};

/// The tables at any depth under a folder. A plain one is a folder that holds files, or folders of `key=value` or of
/// digits.
Result<QList<DiscoveredTable>> discoverTables(const Tablespace &space, const Uri &folder, const Task &task);

} // namespace lakehand
