#pragma once

#include "storage/lake/Lake.h"

namespace lakehand {

/// The sample, and then this many scheduled jobs with two past runs each, and this many datasets with metadata.
void fillLargeLake(const Lake &lake, int jobs, int datasets);

} // namespace lakehand
