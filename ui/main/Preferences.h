#pragma once

#include <QString>
class QMenu;

namespace lakehand {

/// Empty for the system's.
QString savedLanguage();
/// The submenus for the theme and for the language.
void addPreferencesTo(QMenu *menu);

} // namespace lakehand
