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

    // The rest is for Hudi, Delta and Iceberg, whose name is the layout's format.
    QString type = "plain"; ///< In its engine's words, such as MERGE_ON_READ.
    QString fileFormat{};
    QString name{}; ///< If the table itself says.
    QString database{};
    Schema metaColumns{};             ///< That its engine puts before the others.
    QStringList hiddenPartitioning{}; ///< Partition fields that are not columns.
    OptionValues markers{};           ///< By which a catalog's entry names this state of it.
    bool isReadOptimized = false;     ///< To be read without its log files.

    bool isPlain() const { return fileFormat.isEmpty(); }
};

/// Describes a plain folder from its layout and its files.
TableDescription describeFolder(const TableLayout &layout, const QList<Fragment> &fragments, const Task &task);

} // namespace lakehand
