#include "translations/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lakehand {

namespace {

void installCatalogue(const QString &file)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

QString closestLanguage(const QStringList &wanted)
{
    for (const QString &name : wanted) {
        for (const Language &language : languages()) {
            const QLocale offered(language.code);
            if (QLocale(name).language() == offered.language() && QLocale(name).script() == offered.script())
                return language.code;
        }
    }
    return "en";
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

void installTranslations(const QString &code)
{
    const QString chosen = closestLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    if (!code.isEmpty() && QLocale().language() != QLocale(chosen).language() && chosen != "en")
        QLocale::setDefault(QLocale(chosen));
    // The last to be installed is asked first.
    installCatalogue(":/i18n/lakehand_en.qm");
    if (chosen == "en")
        return;
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen + ".qm");
    installCatalogue(":/i18n/lakehand_" + chosen + ".qm");
}

} // namespace lakehand
