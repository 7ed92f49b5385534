#pragma once

#include "storage/jobs/options/Keys.h"

namespace lakehand {

/// The -D setting under which a saved job keeps its password in the store.
inline constexpr auto recordPasswordSetting = "sqoop.metastore.client.record.password";

/// What every tool that talks to a database takes.
const Options &connectionOptions();
QList<Problem> connectionConflicts(const OptionValues &values);

/// `overrides` laid over `base`. One way of giving a password replaces any other.
OptionValues overlaid(OptionValues base, const OptionValues &overrides);
/// Takes any password out of `values`, and has it asked for instead. Returns whether it will be.
bool replacePasswordWithPrompt(OptionValues &values);
/// So that saved options mean the same from any folder.
void makePathsAbsolute(OptionValues &values, const Options &options);

} // namespace lakehand
