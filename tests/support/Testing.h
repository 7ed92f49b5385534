#pragma once

#include "storage/lake/Lake.h"

#include <QTemporaryDir>
#include <QTest>

#include <source_location>

namespace lakehand {

/// Makes a test class runnable by its name.
bool registerTest(const QMetaObject &type, QObject *(*make)());
/// Runs the class that the first argument names, or else all of them. Other arguments go to QtTest.
int runTests(QStringList arguments);

#define LH_REGISTER_TEST(Class)                                                                                        \
    const bool isRegistered##Class =                                                                                   \
        registerTest(Class::staticMetaObject, []() -> QObject * { return std::make_unique<Class>().release(); })

/// The value of a result that the test cannot go on without.
template <typename T>
T must(Result<T> result, const std::source_location &where = std::source_location::current())
{
    if (!result) {
        QTest::qFail(qPrintable(result.error().message), where.file_name(), int(where.line()));
        QTest::Internal::throwOnFail();
    }
    return *std::move(result);
}

/// Empty if there was no error.
template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

/// A lake in a folder of its own. Under LAKEHAND_TEST_STORE=shared, its store is on the test server.
class TemporaryLake
{
public:
    TemporaryLake();

    const Lake *operator->() const { return m_lake.get(); }
    const std::shared_ptr<Lake> &shared() const { return m_lake; }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Makes the sample lake and runs its jobs.
    void fillWithSample() const;

private:
    QTemporaryDir m_folder;
    std::shared_ptr<Lake> m_lake;
};

/// Moves a job's runs, and the last change of its dataset, into the past.
void backdate(const Lake &lake, const QString &job, std::chrono::milliseconds age);

/// 127.0.0.1:PORT. Fails the test if that server was not started.
QString serverAddress(const char *server);

/// A new store on the test server.
QString sharedStoreUrl();

/// `embedded`, or under LAKEHAND_TEST_STORE=shared a new shared store.
QString storeUnderTest(const QString &embedded = {});

} // namespace lakehand
