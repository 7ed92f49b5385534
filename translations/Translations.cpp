#include "translations/Translations.h"

#include <QCoreApplication>
#include <QTranslator>

namespace lakehand {

void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/i18n/lakehand_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace lakehand
