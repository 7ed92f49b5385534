#pragma once

#include "tests/driver/WindowDriver.h"

namespace lakehand {

/// The sample lake, with something of every other kind: a failure, rejected rows, a schedule, a stale dataset, a
/// catalog.
void fillShowcase(const Lake &lake);

/// Goes to every page, tab and dialog of a showcase, in any language, and calls `visit` with a name and what is on top.
void tourEveryScreen(WindowDriver &user, const std::function<void(const QString &name, QWidget *screen)> &visit);

} // namespace lakehand
