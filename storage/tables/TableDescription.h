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

/// Describes a plain folder from its layout and its files.
TableDescription describeFolder(const TableLayout &layout, const QList<Fragment> &fragments, const Task &task);

} // namespace lakehand
