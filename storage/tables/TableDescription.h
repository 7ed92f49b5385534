#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

struct Partition
{
    QString path;       ///< Relative to the table.
    QStringList values; ///< Unescaped, in the order of the partition columns.

    bool operator==(const Partition &) const = default;
};

/// A table as it is on storage now.
struct TableDescription
{
    TableLayout layout{};
    QList<Partition> partitions{}; ///< Those that hold data.
};

/// Describes a plain folder of files whose layout is known. A folder that cannot be listed is an error.
Result<TableDescription> describeFolder(const Tablespace &space, const TableLayout &layout, const Task &task);

} // namespace lakehand
