#pragma once

#include "models/RunsModel.h"
class QWidget;

namespace lakehand {

/// Starts a run's job as it is saved now. For a workflow, which may delete data, it asks first.
void runAgain(RunsModel &runs, const Run &run, QWidget *parent);

} // namespace lakehand
