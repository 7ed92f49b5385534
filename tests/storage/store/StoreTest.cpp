#include "storage/store/Store.h"
#include "tests/support/Testing.h"

namespace lakehand {

class StoreTest : public QObject
{
    Q_OBJECT

    static QList<Migration> versionsWith(const QString &rows)
    {
        return storeVersions()
            + QList<Migration>{{{{"namespaces", "name TEXT PRIMARY KEY, owner TEXT NOT NULL", {"owner"}, rows}}}};
    }

    static QStringList texts(const Store &store, const QString &sql)
    {
        return must(store.read([&](Session &session) { return session.queryTexts(sql); }));
    }

private Q_SLOTS:
    void aMigrationCopiesIntoNewTablesAndKeepsTheOld()
    {
        const QTemporaryDir folder;
        const auto before = must(Store::open(folder.filePath("store")));
        must(before->write(
            [](Session &session) { return session.execute("INSERT INTO {namespaces} VALUES ('sales')"); }));
        const QString oldTable =
            texts(*before, "SELECT value FROM {root} WHERE property = 'table.namespaces' ORDER BY version DESC")
                .first();

        const auto after =
            must(Store::open(folder.filePath("store"), versionsWith("SELECT name, 'nobody' FROM {namespaces}")));
        QCOMPARE(texts(*after, "SELECT name || ' ' || owner FROM {namespaces} ORDER BY 1"),
                 (QStringList{"default nobody", "sales nobody"}));
        QCOMPARE(texts(*after, "SELECT name FROM " + oldTable + " ORDER BY 1"), (QStringList{"default", "sales"}));
        QCOMPARE(texts(*after, "SELECT value FROM {root} WHERE version IS NULL"),
                 {QString::number(before->version() + 1)});
        QCOMPARE(texts(*after, "SELECT COUNT(*) FROM {jobs}"), {"0"});

        // A process that is still running the older release must not write to the tables that were left behind.
        QVERIFY(errorOf(before->write([](Session &session) {
                    return session.nextNumber("n");
                })).contains("newer Lakehand"));
    }

    void aFailedMigrationChangesNothing()
    {
        const QTemporaryDir folder;
        const QString tables = "SELECT name FROM sqlite_master ORDER BY 1";
        const QStringList before = texts(*must(Store::open(folder.filePath("store"))), tables);
        QVERIFY(errorOf(Store::open(folder.filePath("store"), versionsWith("SELECT name, NULL FROM {namespaces}")))
                    .contains("NOT NULL"));
        QCOMPARE(texts(*must(Store::open(folder.filePath("store"))), tables), before);
    }

    void failedWorkIsRolledBack()
    {
        const TemporaryLake lake;
        QVERIFY(!lake->store().write([](Session &session) -> Result<> {
            LH_TRY(session.execute("DELETE FROM {namespaces}"));
            return cancelled();
        }));
        QCOMPARE(must(lake->admin().namespaces()), {"default"});
    }

    void threadsLoseNoWrites()
    {
        const TemporaryLake lake;
        const auto next = [&] { return lake->store().write([](Session &session) { return session.nextNumber("n"); }); };
        must(runInParallel(6, {}, [&](int, const Task &) -> Result<> {
            for (int i = 0; i < 20; ++i)
                LH_TRY(next());
            return {};
        }));
        QCOMPARE(must(next()), 121);
    }
};

LH_REGISTER_TEST(StoreTest);

} // namespace lakehand

#include "StoreTest.moc"
