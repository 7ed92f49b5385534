#include "ui/main/Preferences.h"

#include "storage/core/Tr.h"
#include "translations/Translations.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Theme.h"
#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace lakehand {

namespace {

constexpr auto languageSetting = "language";

void addPreference(QMenu *menu, const QString &name, const QString &text, bool isChosen,
                   const std::function<void()> &choose)
{
    auto *group = menu->findChild<QActionGroup *>();
    QAction *action = (group ? group : new QActionGroup(menu))->addAction(menu->addAction(text, menu, choose));
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

QString savedLanguage()
{
    return QSettings().value(languageSetting).toString();
}

void addPreferencesTo(QMenu *menu)
{
    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    for (const auto &[theme, title] :
         {std::pair(Theme::System, Tr::tr("&System")), std::pair(Theme::Light, Tr::tr("&Light")),
          std::pair(Theme::Dark, Tr::tr("&Dark"))})
        addPreference(themes, "theme" + QString::number(int(theme)), title, theme == savedTheme(),
                      [chosen = theme] { applyTheme(chosen); });

    QMenu *offered = menu->addMenu(Tr::tr("&Language"));
    for (const Language &language : QList<Language>{{{}, Tr::tr("The System's Language")}} + languages()) {
        const bool isTranslated = !language.code.isEmpty() && language.code != "en";
        addPreference(
            offered, "language-" + language.code,
            isTranslated ? Tr::tr("%1 (model-translated)").arg(language.ownName) : language.ownName,
            language.code == savedLanguage(), [menu, code = language.code] {
                QSettings().setValue(languageSetting, code);
                showReport(
                    menu->parentWidget()->window(),
                    Tr::tr("The language changes when Lakehand next starts. Your tabs will be as you left them."));
            });
    }
}

} // namespace lakehand
