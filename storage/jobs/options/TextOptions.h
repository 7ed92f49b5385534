#pragma once

#include "storage/jobs/options/Keys.h"

namespace lakehand {

Options outputTextOptions();
Options inputTextOptions();

/// The format options that the flags ask for. For reading, an --input- flag wins over its twin.
OptionValues textFormatOptions(const OptionValues &values, bool isForReading);

QList<Problem> delimiterConflicts(const OptionValues &values);

/// Reads a delimiter as Sqoop did: a character, \t, \0ooo or \0xhh.
Result<QChar> parseDelimiter(const QString &text);
QString spellDelimiter(QChar delimiter);
bool isDelimiterKey(const QString &key);

} // namespace lakehand
