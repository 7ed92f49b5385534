#pragma once

#include "storage/core/Result.h"

#include <QMap>
#include <QStringList>

namespace lakehand {

/// Replaces each `--options-file FILE` with the file's arguments, as Sqoop did.
Result<QStringList> expandOptionsFiles(const QStringList &words);
/// One argument to a line.
Result<QStringList> parseOptionsFile(const QString &text);

/// Cuts a Java properties file into entries, comments and blank lines, each as it was written, with its line breaks.
QStringList splitPropertyLines(const QString &text);
/// Reads the text of a Java properties file.
QMap<QString, QString> parseProperties(const QString &text);
/// Resolves the escapes of a Java string literal.
QString unescapeJava(const QString &text);

/// Splits one command as a POSIX shell would, but expands nothing.
Result<QStringList> splitShellWords(const QString &line);

} // namespace lakehand
