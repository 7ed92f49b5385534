#include "app/cli/Dispatch.h"
#include "app/cli/Signals.h"
#include "translations/Translations.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const std::stop_token interrupted = lakehand::watchForInterrupts();
    const QCoreApplication application(argc, argv);
    lakehand::installTranslations();

    const QStringList words = QCoreApplication::arguments().mid(1);
    lakehand::hidePasswords({argv, size_t(argc)});
    return lakehand::runCommandLine(words, interrupted);
}
