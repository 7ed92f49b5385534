#include "storage/jobs/options/Keys.h"
#include "storage/lake/Trust.h"
#include "tests/driver/WindowDriver.h"
#include "tests/support/Testing.h"
#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QPointer>

namespace lakehand {

/// The store page, the switcher, workflows, schedules, and working beside other people.
class TeamTest : public QObject
{
    Q_OBJECT

    static void confirmAction(WindowDriver &user)
    {
        user.click("confirm");
        user.awaitNoDialog();
    }

    static void changeElsewhere(const TemporaryLake &lake, const char *key, const QString &value)
    {
        must(lake->jobs().update("sample_orders",
                                 [&](Job job) {
                                     job.options[key] = value;
                                     return job;
                                 },
                                 {}));
    }

private Q_SLOTS:
    void aWorkflowIsBuiltMadeSafeRunAndScheduled()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        WindowDriver user(lake.shared());
        user.trigger("newWorkflowAction");
        const QAbstractItemModelTester tester(user.find<QAbstractItemView>("steps")->model());
        user.type("name", "nightly");
        user.trigger("add-job");
        user.type("job", "sample_orders");
        user.trigger("add-create");
        user.type("dataset", "scratch");
        user.trigger("add-drop");
        user.type("dataset", "scratch");
        user.click("clean-up");
        user.trigger("add-drop");
        user.type("dataset", "sample.orders");
        user.click("stepUp");
        user.click("stepUp");
        user.expectText(R"("drop sample.orders" would not be undone)");
        user.click("removeStep");
        const QStringList safe{"1 | Run a job | sample_orders", "2 | Create a dataset | scratch",
                               "3 | Drop a dataset (clean-up) | scratch"};
        QCOMPARE(user.rows("steps"), safe);
        user.trigger("undoAction");
        QCOMPARE(user.rows("steps").value(0), "1 | Drop a dataset | sample.orders");
        user.clickRow("steps", "1");
        user.click("removeStep");

        user.click("runFromStart");
        user.expectText("Ran 3 steps.");
        user.expectRow("runs", "Succeeded | nightly");
        QCOMPARE(must(lake->workflows().read("nightly")).steps.size(), 3);

        user.click("schedule");
        user.type("cron", "61 * * * *");
        user.expectText("does not fit the minute");
        user.type("cron", "15 4 29 2 *");
        user.type("time-zone", "Asia/Kolkata");
        user.expectText("-02-29 04:15 +05:30");
        confirmAction(user);
        QCOMPARE(must(lake->schedules().named("nightly")).value(ScheduleKey::cron), "15 4 29 2 *");
        QTRY_VERIFY(user.find<QAbstractButton>("schedule")->text().startsWith("Next: "));
        user.click("schedule");
        user.click("remove");
        user.expectText("only when someone starts it");
        confirmAction(user);
        QVERIFY(must(lake->schedules().list()).isEmpty());
    }

    void anEditorFollowsOthersAndMergesAConflict()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        WindowDriver user(lake.shared());
        user.clickRow("navigator", "sample_orders");
        user.find(Key::where);
        changeElsewhere(lake, Key::where, "id > 1");
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QLineEdit>(Key::where)->text(), "id > 1", 30'000);

        user.type(Key::where, "id > 2");
        changeElsewhere(lake, Key::readers, "7");
        user.expectText("while you were editing");
        user.click("save");
        user.expectText("Their changes:\n  -m: (not set) → 7\nYours:\n  --where: id > 1 → id > 2");
        user.click("confirm");
        user.expectText("Saved.");
        const Job merged = must(lake->jobs().read("sample_orders"));
        QCOMPARE(merged.options[Key::where] + ' ' + merged.options[Key::readers], "id > 2 7");

        user.trigger("revisionsAction");
        user.type("revision", must(lake->jobs().revisions("sample_orders")).last().title());
        user.expectText("--where: id > 2 → (not set)");
        confirmAction(user);
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QLineEdit>(Key::where)->text(), "", 30'000);

        user.clickRow("navigator", "orders");
        user.find("rows");
        must(lake->metadata().apply({{Mutation::Action::Add, DatasetName{"sample", "orders"}.entity(), {{"afar"}}}}));
        user.find("tag:afar");
    }

    void anotherClientsRunIsShownAndStopped()
    {
        const TemporaryLake lake;
        WindowDriver user(lake.shared());
        const auto run = must(ActiveRun::begin(lake->store(), {.job = "elsewhere"}, {}, {}));
        run->task().report({"Reading", 1234, 5000});
        user.expectRow("runs", "1,234");
        user.clickRow("runs", "Running");
        user.click("cancelRun");
        QTRY_VERIFY_WITH_TIMEOUT(run->task().stop.stop_requested(), 30'000);
    }

    void theStoreIsBackedUpCheckedRestoredAndMovedToAServer()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        WindowDriver user(lake.shared());
        user.clickRow("navigator", "Store");
        user.expectRow("audit", "job --create | sample_orders");
        user.click("check");
        user.expectText("The store is sound.");
        user.click("backUp");
        user.type("file", lake.path("backup"));
        confirmAction(user);

        must(lake->jobs().remove("sample_orders"));
        user.click("restore");
        user.type("file", lake.path("backup"));
        user.awaitNewWindow([&] { user.click("confirm"); });
        user.expectRow("navigator", "sample_orders");

        const QString url = sharedStoreUrl();
        user.trigger("storeAction");
        user.click("moveStore");
        user.type("url", QString(url).remove(":test"));
        user.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeModalWidget()->inherits("QInputDialog"), 30'000);
        user.awaitNewWindow([&] { user.answer("test"); });
        user.expectRow("navigator", "sample_orders");
        QVERIFY(user.find<QAbstractButton>("storeSwitcher")->text().endsWith(" as test"));

        const QString name = "user_" + url.right(8);
        user.trigger("storeAction");
        user.chooseTab("Users and Grants");
        user.click("addUser");
        user.type("who", name);
        user.type("password", "secret");
        confirmAction(user);
        user.clickRow("access", name);
        user.click("addGrant");
        user.type("entity", "namespace=sample");
        confirmAction(user);
        user.expectRow("access", "namespace=sample | May read");
        const auto viewer = must(Lake::open({lake.path("viewer"), url, name, Secret("secret")}, {}));
        QVERIFY(must(viewer->admin().datasetExists({"sample", "orders"})));
        user.clickRow("access", "namespace=sample");
        user.click("removeAccess");
        confirmAction(user);
        QVERIFY(!must(viewer->admin().datasetExists({"sample", "orders"})));

        user.trigger(lake->store().address().toUrl());
        user.expectText("store.sqlite has moved to postgresql:");
    }

    void anOlderStoreIsOpenedRolledBackMigratedAndFinalized()
    {
        const TemporaryLake lake;
        QVERIFY(QFile::copy("tests/fixtures/store-v4.sqlite", lake.path("old.sqlite")));
        WindowDriver user(lake.shared());
        user.trigger("openStoreAction");
        user.type("store", "postgresql://127.0.0.1:1/none");
        user.click("confirm");
        user.expectText("Cannot open the store");
        user.type("store", sharedStoreUrl().remove(":test"));
        user.click("confirm");
        user.expectText("needs a password");
        user.type("store", lake.path("old.sqlite"));
        user.awaitNewWindow([&] { user.click("confirm"); });

        user.trigger("storeAction");
        user.expectText("It can be rolled back to 4");
        user.trigger("rollBackAction");
        user.expectText("No change made since the migration is lost.");
        user.click("confirm");
        user.expectText("was rolled back to version 4");
        user.awaitNewWindow([&] { user.click("migrate"); });

        user.trigger("storeAction");
        user.chooseTab("Migrations");
        user.expectRow("migrations", "store rollback | 7 → 4");
        user.trigger("finalizeAction");
        confirmAction(user);
        user.expectRow("migrations", "store finalize");
    }

    void someoneElsesCommandWaitsForConsent()
    {
        const QTemporaryDir folder;
        const QString url = sharedStoreUrl();
        const QString command = "touch " + folder.filePath("ran");
        must(must(Lake::open({folder.filePath("theirs"), url}, {}))
                 ->jobs()
                 .save({"j",
                        "import",
                        {{Key::connect, "sqlite:" + folder.filePath("none")},
                         {Key::table, "t"},
                         {Key::passwordCommand, command}}},
                       {}));
        WindowDriver user(must(Lake::open({folder.filePath("mine"), url}, {})));
        user.clickRow("navigator", "j");
        user.expectText("was saved elsewhere");
        user.click("test");
        user.click("run");
        user.trigger("duplicateAction");
        QTRY_VERIFY(QApplication::activeModalWidget());
        user.expectText("was saved elsewhere");
        user.press(Qt::Key_Escape);
        user.click("review");
        user.expectText(command);
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        confirmAction(user);
        user.click("test");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("ran")), 30'000);
    }
};

LH_REGISTER_TEST(TeamTest);

} // namespace lakehand

#include "TeamTest.moc"
