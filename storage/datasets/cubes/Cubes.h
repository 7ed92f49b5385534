#pragma once

#include "storage/datasets/DatasetWriter.h"

namespace lakehand {

/// Writes all of a cube's aggregations, from the whole of its source.
Result<> fillCube(const Admin &admin, DatasetWriter &writer, const Task &task);
/// Does nothing if the source is as it was, unless `isForced`. If the source has only grown, reads just its new files.
Result<> refreshCube(const Admin &admin, const DatasetName &name, bool isForced, const Task &task);
/// A failure is only a notice, since a cube also catches up whenever it is read.
void refreshCubesOf(const Admin &admin, const DatasetName &source, const Task &task);
Result<QList<Dataset>> cubesOf(const Admin &admin, const DatasetName &source);

} // namespace lakehand
