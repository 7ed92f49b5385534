#pragma once

#include "storage/core/Option.h"

namespace lakehand {

/// As Sqoop stored them.
namespace Key {
inline constexpr auto connect = "db.connect.string";
inline constexpr auto username = "db.username";
inline constexpr auto askPassword = "db.require.password";
inline constexpr auto password = "db.password";
inline constexpr auto passwordFile = "db.password.file";
inline constexpr auto passwordAlias = "db.password.alias";
inline constexpr auto passwordVariable = "lakehand.password.env";
inline constexpr auto passwordCommand = "lakehand.password.command";
inline constexpr auto tls = "lakehand.tls";
inline constexpr auto tlsAuthority = "lakehand.tls.ca";
inline constexpr auto driverParameters = "db.connect.params";
inline constexpr auto driverParameterFile = "lakehand.connect.params.file";
} // namespace Key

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
