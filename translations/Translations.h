#pragma once

#include <QList>
#include <QString>

namespace lakehand {

struct Language
{
    QString code;
    QString ownName;
};

QList<Language> languages();

/// Call once, after the application object is made and before any text is. An empty `code` is the system's language, or
/// English if there is no catalogue for that. Any other also decides how numbers and dates are written, unless the
/// system's locale is of that language already.
void installTranslations(const QString &code);

} // namespace lakehand
