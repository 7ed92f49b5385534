#pragma once

#include "app/cli/Command.h"

namespace lakehand {

/// A list of commands, with the flags that they all take.
QStringList helpFor(const QList<Command> &commands);
/// One command, with each of its options.
QStringList helpFor(const Command &command);

} // namespace lakehand
