#pragma once

#include "models/LakeSession.h"
#include "storage/jobs/Run.h"
class QWidget;

namespace lakehand {

void showRejectedRows(LakeSession &session, const Run &run, QWidget *parent);

} // namespace lakehand
