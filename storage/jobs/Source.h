#pragma once

#include "storage/core/Option.h"
#include "storage/databases/Extract.h"

namespace lakehand {

// What a job's options say about its source. The tools and the job editor share these, so they cannot disagree.

/// The URL with its user and password. This may read a file, or ask.
Result<DatabaseUrl> signedInUrl(const OptionValues &values, const Task &task);
Result<Selection> selectionOf(const OptionValues &values);

struct SourceListing
{
    QString server;
    QStringList tables;
};

Result<SourceListing> listSource(const OptionValues &values, const Task &task);
/// The first rows, with the types and values that an import would write.
Result<RowSample> previewSource(const OptionValues &values, qint64 limit, const Task &task);

} // namespace lakehand
