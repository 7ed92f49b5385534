#include "ui/runs/RunAgain.h"

#include "storage/core/Tr.h"
#include "ui/common/Dialogs.h"

namespace lakehand {

void runAgain(RunsModel &runs, const Run &run, QWidget *parent)
{
    const auto start = [&runs, name = run.job] { runs.startSaved({name}); };
    if (run.isWorkflow)
        confirm(parent, Tr::tr("Run the workflow \"%1\" again, from its first step?").arg(run.job), Tr::tr("Run"),
                start);
    else if (run.parent > 0)
        confirm(parent,
                Tr::tr("This was a step of a workflow. Run \"%1\" by itself, without the options of that step?")
                    .arg(run.job),
                Tr::tr("Run"), start);
    else
        start();
}

} // namespace lakehand
