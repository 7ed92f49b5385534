#include "tests/driver/WindowDriver.h"

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    lakehand::prepareApplication(settings);
    return lakehand::runTests(QApplication::arguments());
}
