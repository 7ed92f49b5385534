#pragma once

#include "storage/core/Option.h"

namespace lakehand {

/// Sqoop's flags for Java, Hadoop and its own workings. Each is ignored with a notice, or refused with an alternative.
const Options &sqoopOnlyOptions();

} // namespace lakehand
