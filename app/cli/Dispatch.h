#pragma once

#include <QStringList>

#include <span>
#include <stop_token>

namespace lakehand {

/// Finds the command, runs it and reports any error. Returns the exit code.
int runCommandLine(const QStringList &words, const std::stop_token &interrupted);

/// Blanks the passwords among a process's arguments, which other users can otherwise list.
void hidePasswords(std::span<char *> arguments);

} // namespace lakehand
