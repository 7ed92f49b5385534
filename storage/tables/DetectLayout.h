#pragma once

#include "storage/tables/OpenTable.h"

namespace lakehand {

/// What is known of a table beforehand.
struct DetectionHints
{
    QString plainFormat{}; ///< Of files that have no mark. Without it, CSV or JSON lines.
    OptionValues formatOptions{};
    /// Otherwise partition columns are strings, and only the first rows are searched for times with nanoseconds.
    bool isForDataset = false;
    QStringList columns{}; ///< A first line that names them is a header.
    bool mayGuess = false; ///< For a look that keeps nothing. Otherwise a header or a NULL in doubt is an error.
};

struct FoundTable
{
    TableLayout layout{}; ///< Sqoop's text has no columns.
    QList<DataFile> files{};
};

/// Finds the layout of a table that Lakehand did not write. Absent if it is a folder that holds no data.
Result<std::optional<FoundTable>> detectLayout(const OpenTable &table, const Uri &location, const DetectionHints &hints,
                                               const Task &task);

/// As detectLayout(), but a folder that holds no data is an error.
Result<FoundTable> requireLayout(const OpenTable &table, const Uri &location, const DetectionHints &hints,
                                 const Task &task);

} // namespace lakehand
