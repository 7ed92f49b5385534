#include "tests/support/Testing.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return lakehand::runTests(QCoreApplication::arguments());
}
