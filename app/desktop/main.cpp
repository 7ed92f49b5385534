#include "models/LakeSession.h"
#include "resources/Icons.h"
#include "storage/core/Version.h"
#include "translations/Translations.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Theme.h"
#include "ui/main/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <csignal>

using namespace lakehand;

int main(int argc, char **argv)
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lakehand");
    QApplication::setApplicationName("lakehand");
    QApplication::setApplicationDisplayName("Lakehand");
    QApplication::setApplicationVersion(productVersion());
    QApplication::setDesktopFileName("lakehand");
    QApplication::setWindowIcon(applicationIcon());
    installTranslations();
    applyTheme(savedTheme());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"store", Tr::tr("Use this store."), "URL"});
    parser.process(application);

    // There is no window to keep waiting yet, so the store is opened on this thread.
    QStringList notices;
    const auto lake = Lake::open(LakeConfig::fromEnvironment(parser.value("store")),
                                 {.onNotice = [&](const QString &notice) { notices << notice; }});
    if (!lake) {
        showError(nullptr, lake.error());
        QApplication::exec();
        return EXIT_FAILURE;
    }

    LakeSession session(*lake);
    MainWindow window(session);
    window.show();
    for (const QString &notice : std::as_const(notices))
        Q_EMIT session.noticed(notice);
    return QApplication::exec();
}
