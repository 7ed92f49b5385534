#include "tests/support/Testing.h"

#include "storage/datasets/DatasetRecords.h"
#include "storage/lake/SampleLake.h"
#include "translations/Translations.h"
#include <QUuid>

namespace lakehand {

namespace {

QMap<QString, QObject *(*)()> &registeredTests()
{
    static QMap<QString, QObject *(*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const QMetaObject &type, QObject *(*make)())
{
    registeredTests().insert(QString(type.className()).section("::", -1), make);
    return true;
}

int runTests(QStringList arguments)
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations(qEnvironmentVariable("LAKEHAND_LANGUAGE", "en"));
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : registeredTests().keys();
    int failures = 0;
    for (const QString &name : names) {
        if (!registeredTests().contains(name))
            qFatal("There is no test class %s", qPrintable(name));
        const std::unique_ptr<QObject> test(registeredTests()[name]());
        failures += QTest::qExec(test.get(), arguments);
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

TemporaryLake::TemporaryLake()
    : m_lake(must(Lake::open({path("home"), storeUnderTest()}, {})))
{}

void TemporaryLake::fillWithSample() const
{
    for (const Job &job : must(installSample(*m_lake, {})))
        must(m_lake->jobs().run(job, {}));
}

void backdate(const Lake &lake, const QString &job, std::chrono::milliseconds age)
{
    const Result<Dataset> written =
        DatasetName::parse(must(lake.runs().recent(job, 1)).first().dataset).and_then([&](const DatasetName &name) {
            return lake.admin().dataset(name);
        });
    const qint64 shift = age.count();
    must(lake.store().write([&](Session &session) -> Result<> {
        LH_TRY(session.execute(
            "UPDATE {runs} SET started_at = started_at - ?, finished_at = finished_at - ? WHERE job = ?",
            {shift, shift, job}));
        if (!written)
            return {};
        Dataset dataset = *written;
        dataset.updatedAt -= shift;
        return datasetRecords::save(session, dataset, LH_TRY(datasetRecords::files(session, dataset.name)));
    }));
}

QString serverAddress(const char *server)
{
    const QByteArray variable = "LAKEHAND_TEST_" + QByteArray(server).toUpper() + "_PORT";
    if (!qEnvironmentVariableIsSet(variable))
        must(Result<>(
            fail(ErrorKind::Unreachable, QString("No %1 server. Run the tests with ./dev test.").arg(server))));
    return "127.0.0.1:" + qEnvironmentVariable(variable);
}

QString sharedStoreUrl()
{
    return QString("postgresql://test:test@%1/postgres?schema=store_%2")
        .arg(serverAddress("postgres"), QUuid::createUuid().toString(QUuid::Id128).left(12));
}

QString storeUnderTest(const QString &embedded)
{
    return qEnvironmentVariable("LAKEHAND_TEST_STORE") == "shared" ? sharedStoreUrl() : embedded;
}

} // namespace lakehand
