#include "storage/databases/Connection.h"
#include "storage/jobs/options/ImportOptions.h"
#include "tests/driver/WindowDriver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace lakehand {

/// Whole tasks through the widgets, against real servers.
class JourneyTest : public QObject
{
    Q_OBJECT

    static QString uniqueName() { return QString("journey_%1").arg(QRandomGenerator::system()->generate()); }
    static QString postgresUrl() { return "postgresql://" + serverAddress("postgres") + "/postgres"; }

    static std::unique_ptr<Connection> administrator()
    {
        return must(connectTo(must(DatabaseUrl::parse(postgresUrl() + "?user=test&password=test")), {}));
    }

    static void answerPassword(WindowDriver &user, const QString &password)
    {
        user.expectText("Password for test");
        QCOMPARE(QApplication::activeModalWidget()->findChild<QLineEdit *>()->echoMode(), QLineEdit::Password);
        user.answer(password);
    }

private Q_SLOTS:
    void newJobRunTagSearchSync()
    {
        const QString table = uniqueName();
        const QString dataset = table + ".orders";
        must(administrator()->run("CREATE TABLE " + table
                                  + " AS SELECT n AS id, (n * 1.5)::numeric(8,2) AS total, "
                                    "(ARRAY['EU', 'US'])[n % 2 + 1] AS region FROM generate_series(1, 500) n"));
        const TemporaryLake lake;
        WindowDriver user(lake.shared());

        user.click("newJob");
        user.type("name", "nightly");
        user.type(Key::connect, postgresUrl());
        user.type(Key::username, "test");
        user.click(Key::askPassword);
        user.click("test");
        answerPassword(user, "wrong");
        user.expectText("password authentication failed");
        user.click("test");
        answerPassword(user, "test");
        user.expectText("to pick from");

        auto *picker = user.find<QComboBox>(Key::table);
        while (picker->currentText() != table && picker->currentIndex() < picker->count() - 1)
            QTest::keyClick(picker, Qt::Key_Down);
        user.expectRow("preview", "3 | 4.50 | US");
        user.type(Key::dataset, dataset);
        user.type(Key::partitionBy, "region");
        user.click("run");
        user.expectText("Imported 500 rows");
        user.expectRow("runs", "Succeeded | nightly");
        QCOMPARE(must(lake->jobs().read("nightly")).options[Key::partitionBy], "region");

        user.click("openDataset");
        user.expectRow("rows", "2 | 3.00 | EU");
        user.type("newTag", "audited");
        user.press(Qt::Key_Return);
        user.find("tag:audited");
        user.press(Qt::Key_W, Qt::ControlModifier);

        user.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        user.type("query", "tag:audit");
        user.expectRow("results", dataset + " | tag | audited | 500");
        user.press(Qt::Key_Return);
        QVERIFY(user.find("results")->hasFocus());
        user.press(Qt::Key_Return);

        user.click("sync");
        user.expectText("no catalogs yet");
        user.click("addCatalog");
        user.type("name", "hive");
        user.type("hive.uri", "thrift://" + serverAddress("hive"));
        user.click("test");
        user.expectText("Connected");
        user.click("save");
        user.expectRow("plan", "Column total |  | decimal(8,2)");
        user.expectRow("plan", "Add 2 partitions");
        const auto inCatalog = [&] {
            return must(must(connectTo(must(lake->catalogs().named("hive")), {}))->read({table, "orders"}));
        };
        QVERIFY(!inCatalog().hasDatabase);
        QCOMPARE(user.find<QPushButton>("apply")->text(), "Apply 3 Changes");
        user.click("apply");
        user.expectText("Applied 3 changes.");
        user.click("replan");
        user.expectText("Already in sync");
        QCOMPARE(inCatalog().table.value_or(CatalogTable()).partitions.size(), 2);
    }

    void aRunShowsProgressAndCanBeCancelled()
    {
        const auto holder = administrator();
        must(holder->run("SELECT pg_advisory_lock(7)"));
        const TemporaryLake lake;
        WindowDriver user(lake.shared());
        user.press(Qt::Key_N, Qt::ControlModifier);
        user.type(Key::connect, postgresUrl() + "?user=test&password=test");
        user.type(
            Key::query,
            "SELECT n, CASE n WHEN 40000 THEN pg_advisory_xact_lock(7)::text END FROM generate_series(1, 40000) n");
        user.type(Key::dataset, "slow");
        user.press(Qt::Key_R, Qt::ControlModifier);
        answerPassword(user, "test");

        user.expectRow("runs", "| 32,768 |");
        user.click("cancelRun");
        user.expectRow("runs", "Cancelled | slow");
        QVERIFY(user.find<QPlainTextEdit>("runDetails")->toPlainText().contains("Nothing was published"));
        QVERIFY(must(lake->admin().datasets()).isEmpty());
        QVERIFY(
            QDir(lake.path("home/warehouse/default")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));

        must(holder->run("SELECT pg_advisory_unlock(7)"));
        user.click("runAgain");
        user.expectRow("runs", "Succeeded | slow");
    }
};

LH_REGISTER_TEST(JourneyTest);

} // namespace lakehand

#include "JourneyTest.moc"
