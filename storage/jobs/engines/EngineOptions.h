#pragma once

#include "storage/core/Option.h"

namespace lakehand {

/// Where an import runs.
Options engineOptions();
/// Among them, each of an import's options that its engine cannot honour.
QList<Problem> engineConflicts(const OptionValues &values);

bool runsOnSpark(const OptionValues &values);
/// The settings on which exact values depend. --spark-conf cannot change them.
const OptionValues &fixedSparkSettings();

} // namespace lakehand
