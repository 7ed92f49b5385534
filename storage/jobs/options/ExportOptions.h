#pragma once

#include "storage/jobs/options/ImportOptions.h"

namespace lakehand {

const Options &exportOptions();
QList<Problem> exportConflicts(const OptionValues &values);

} // namespace lakehand
