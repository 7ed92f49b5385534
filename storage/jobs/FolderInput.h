#pragma once

#include "storage/jobs/JobTool.h"
#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// Files that a job reads: a dataset's, or any folder's.
struct FolderInput
{
    /// For text, the job's delimiter flags win over what is known of the dataset.
    static Result<FolderInput> open(const Uri &location, const OptionValues &values, const RuntimeContext &context,
                                    const Task &task);

    bool isText() const { return layout.format == "text"; }

    std::shared_ptr<Tablespace> space;
    TableLayout layout; ///< Text that is not a dataset has no columns.
    QList<Fragment> fragments;
};

} // namespace lakehand
