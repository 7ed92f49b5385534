#include "storage/jobs/FolderInput.h"

#include "storage/datasets/Admin.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/formats/text/TextDialect.h"
#include "storage/jobs/options/TextOptions.h"
#include "storage/spaces/TablespaceManager.h"
#include "storage/store/Store.h"
#include "storage/tables/DetectLayout.h"

namespace lakehand {

Result<FolderInput> FolderInput::open(const Uri &location, const OptionValues &values, const RuntimeContext &context,
                                      const Task &task)
{
    FolderInput input{LH_TRY(context.spaces.openFor(location)), {}, {}};
    const Uri folder = input.space->resolve(location);
    if (const auto dataset =
            LH_TRY(context.store.read([&](Session &session) { return datasetRecords::at(session, folder); }))) {
        input.layout = dataset->layout;
        input.fragments = LH_TRY(context.admin.fragments(*dataset, task));
    } else {
        input.layout = LH_TRY(detectLayout(*input.space, folder, task)).value_or(TableLayout{folder, "text"});
        input.fragments = LH_TRY(input.space->splits(folder, task));
    }

    if (input.isText()) {
        const OptionValues given = textFormatOptions(values, true);
        // Naming the comma that a dataset has anyway must not turn off the quoting that it was written with.
        const TextDialect stated(given);
        const bool keepsCsv = !input.layout.schema.isEmpty() && TextDialect(input.layout.formatOptions).quotesAsCsv
            && stated.field == "," && stated.line == "\n";
        input.layout.formatOptions.insert(given);
        if (keepsCsv) {
            input.layout.formatOptions.remove(TextOption::field);
            input.layout.formatOptions.remove(TextOption::line);
        }
    }
    return input;
}

} // namespace lakehand
