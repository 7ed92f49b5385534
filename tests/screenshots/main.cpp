// Redraws the pictures in the docs from the real window, on the sample lake. Usage: screenshots FOLDER

#include "storage/jobs/options/ImportOptions.h"
#include "tests/driver/WindowDriver.h"
#include "ui/common/Page.h"

namespace lakehand {

class Screenshots : public QObject
{
    Q_OBJECT

public:
    static inline QString folder;

private:
    static void capture(QWidget *widget, const QString &name)
    {
        QTest::qWait(300); // Lets columns settle.
        QVERIFY(widget->grab().save(folder + '/' + name + ".png"));
    }

private Q_SLOTS:
    void draw()
    {
        // A short, fixed path, since it shows in the pictures.
        const QString home = QDir::tempPath() + "/lakehand";
        QVERIFY2(QDir().mkdir(home), qPrintable(home + " is in the way"));
        const auto removeHome = qScopeGuard([&] { QDir(home).removeRecursively(); });
        const auto lake = must(Lake::open({home}, {}));
        must(lake->catalogs().add({"hive", "hive", {{"uri", "thrift://" + serverAddress("hive")}}}));

        WindowDriver user(lake);
        user.window().resize(1280, 800);
        user.click("openSample");
        user.find("rows");
        user.clickRow("navigator", "sample_daily_sales");
        user.find("preview");
        capture(&user.window(), "job");

        user.clickRow("navigator", "orders");
        capture(&user.window(), "dataset");
        user.click("sync");
        user.clickRow("plan", "Create table");
        capture(QApplication::activeModalWidget(), "sync");
        user.press(Qt::Key_Escape);

        user.trigger("moveAction");
        user.type("format", "orc");
        user.expectText("These depend on it");
        capture(QApplication::activeModalWidget(), "move");
        user.press(Qt::Key_Escape);
        Q_EMIT user.window().findChild<Page *>()->openRequested({ObjectRef::Kind::Tablespace, "default"});
        user.clickRow("storage", "sample");
        user.press(Qt::Key_Right);
        user.expectRow("storage", "orders");
        capture(&user.window(), "tablespace");

        user.clickRow("navigator", "Search");
        user.type("query", "customer orders column:email ");
        user.clickRow("results", "sample.orders");
        user.chooseTab("Lineage");
        capture(&user.window(), "search");

        QList<WorkflowStep> steps;
        for (const char *line : {"create scratch format=parquet", "truncate sample.orders", "job sample_orders",
                                 "sync sample.orders --catalog hive"})
            steps << must(WorkflowStep::parse(line));
        must(lake->workflows().save({"nightly", steps << must(WorkflowStep::parse("drop scratch", true))}));
        must(lake->schedules().set("nightly", {{ScheduleKey::cron, "30 2 * * *"}}));
        user.clickRow("navigator", "nightly");
        user.clickRow("steps", "3");
        user.find("useOverwrite");
        capture(&user.window(), "workflow");

        user.clickRow("navigator", "Store");
        user.expectRow("audit", "schedule set");
        capture(&user.window(), "store");
    }
};

LH_REGISTER_TEST(Screenshots);

} // namespace lakehand

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    lakehand::prepareApplication(settings);
    lakehand::Screenshots::folder = QApplication::arguments().value(1, ".");
    return lakehand::runTests(QApplication::arguments().first(1));
}

#include "main.moc"
