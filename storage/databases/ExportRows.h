#pragma once

#include "storage/databases/Connection.h"

namespace lakehand {

struct ExportRow
{
    SqlRow values;
    std::optional<QString> problem; ///< Why the target cannot hold it exactly.
};

/// A batch's rows as values for `targets`, which match its columns by position.
std::vector<ExportRow> toExportRows(const Batch &batch, const Schema &schema, const QList<SourceColumn> &targets);

} // namespace lakehand
