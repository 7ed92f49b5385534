#pragma once

#include "storage/databases/Connection.h"
#include "storage/jobs/FolderInput.h"

namespace lakehand {

/// Which column of the files goes to which column of the database.
struct ExportColumns
{
    /// Parquet and Avro match by name. So does a text dataset, if the table has all its columns; other text goes by
    /// position. `table` is empty for a procedure, which takes the files' columns as they are.
    static Result<ExportColumns> match(const FolderInput &input, QList<SourceColumn> table, const OptionValues &values,
                                       const Task &task);

    TableLayout layout; ///< How to scan the files. Its columns go to `targets` by position.
    QList<SourceColumn> targets;
};

} // namespace lakehand
