#pragma once

#include "storage/tables/TableFormat.h"

namespace lakehand {

/// A table, and a tablespace through which just its current rows are seen.
struct OpenTable
{
    /// For Hudi, Delta or Iceberg, `space` is a read-only view of the snapshot. For any other, it is as given.
    static Result<OpenTable> open(const std::shared_ptr<const Tablespace> &space, const Uri &place, const Task &task);

    /// Fails unless every row can be read as it now is.
    Result<> requireWholeRows() const;

    std::shared_ptr<const Tablespace> space;
    std::shared_ptr<const TableSnapshot> snapshot; ///< Null for any other table.
};

} // namespace lakehand
