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

    static StoreAddress addressIn(const QTemporaryDir &folder)
    {
        return must(LakeConfig{folder.path(), storeUnderTest()}.storeAddress());
    }

    static Result<QString> migrate(const StoreAddress &address, const QList<Migration> &versions)
    {
        return must(StoreAdmin::open(address, {}, versions)).migrate({});
    }

    /// Each column and index, in words that do not depend on how the table came to be.
    static QStringList shapeOf(const Store &store)
    {
        return texts(
            store,
            store.isShared()
                ? "SELECT table_name || column_name || data_type FROM information_schema.columns WHERE table_schema = "
                  "current_schema() UNION SELECT indexname FROM pg_indexes WHERE schemaname = current_schema() ORDER "
                  "BY 1"
                : "SELECT name || COALESCE(sql, '') FROM sqlite_master ORDER BY 1");
    }

private Q_SLOTS:
    void aNewStoreHasTheShapeOfAMigratedOne()
    {
        const QTemporaryDir one;
        const QTemporaryDir other;
        const StoreAddress address = addressIn(one);
        must(Store::open(address, {}, storeVersions().first(1)));
        must(migrate(address, storeVersions()));
        must(must(StoreAdmin::open(address, {})).finalize());
        QCOMPARE(shapeOf(*must(Store::open(address))), shapeOf(*must(Store::open(addressIn(other)))));
    }

    void aUrlIsReadBackAsItIsWritten()
    {
        for (const char *url :
             {"/a/b c.sqlite?root_table=mine",
              "postgresql://a%40b@[::1]:16000/lake?password_file=/a%26b%20c&schema=s&sslmode=require"})
            QCOMPARE(must(StoreAddress::parse(url)).toUrl(), url);
        QCOMPARE(must(StoreAddress::parse("jdbc:postgresql://u:planted@h/d?password=planted")).toUrl(),
                 "postgresql://u@h:5432/d");
        QVERIFY(!StoreAddress::parse("postgresql://h/d?schema=a;b"));
    }

    void aMigrationCopiesIntoNewTablesAndKeepsTheOld()
    {
        const QTemporaryDir folder;
        const StoreAddress address = addressIn(folder);
        const auto before = must(Store::open(address));
        must(before->write(
            [](Session &session) { return session.execute("INSERT INTO {namespaces} VALUES ('sales')"); }));
        const QString oldTable =
            texts(*before, "SELECT value FROM {root} WHERE property = 'table.namespaces' ORDER BY version DESC")
                .first();

        const QList<Migration> versions = versionsWith("SELECT name, 'nobody' FROM {namespaces}");
        must(migrate(address, versions));
        const auto after = must(Store::open(address, {}, versions));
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
        const StoreAddress address = addressIn(folder);
        const QStringList before = shapeOf(*must(Store::open(address)));
        QVERIFY(errorOf(migrate(address, versionsWith("SELECT name, NULL FROM {namespaces}")))
                    .contains("null", Qt::CaseInsensitive));
        for (const char *rows :
             {"SELECT upper(name), '' FROM {namespaces}", "SELECT name, '' FROM {namespaces} WHERE name <> 'default'"})
            QVERIFY(errorOf(migrate(address, versionsWith(rows))).contains("The copy of the table namespaces differs"));
        QCOMPARE(shapeOf(*must(Store::open(address))), before);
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
