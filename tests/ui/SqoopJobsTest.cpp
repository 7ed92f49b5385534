#include "storage/jobs/Source.h"
#include "storage/jobs/options/Keys.h"
#include "tests/driver/WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lakehand {

/// Pasted commands, incremental jobs and exports, through the widgets.
class SqoopJobsTest : public QObject
{
    Q_OBJECT

    static QString shop(const TemporaryLake &lake) { return "sqlite:" + lake.path("home/sample/shop.sqlite"); }

    static void change(const TemporaryLake &lake, const QString &sql)
    {
        must(must(connectWith({{Key::connect, shop(lake)}}, true, {}))->run(sql));
    }

private Q_SLOTS:
    void pasteMapRunOverrideAndVerify()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        WindowDriver user(lake.shared());
        user.trigger("pasteAction");
        user.type("commandText", "sqoop import --where 'unclosed");
        user.click("accept");
        user.expectText("not closed");
        user.type("commandText",
                  "sqoop job --create p -- import --connect jdbc:" + shop(lake)
                      + " --table products --incremental append --check-column id --last-value 50 --outdir /tmp");
        user.click("accept");
        user.expectText("--outdir has no effect");

        user.expectRow("preview", "Oak lamp");
        user.chooseTab("Columns");
        QAbstractItemModel *columns = user.find<QAbstractItemView>("columns")->model();
        const QAbstractItemModelTester tester(columns);
        QVERIFY(columns->setData(columns->index(4, 0), Qt::Unchecked, Qt::CheckStateRole));
        QVERIFY(columns->setData(columns->index(3, 2), "string"));
        QCOMPARE(user.find<QLineEdit>(Key::columns)->text(), "id,name,category,price");
        QCOMPARE(user.find<QLineEdit>(Key::columnTypes)->text(), "price=string");

        user.click("run");
        user.expectText("Last value: 60");
        QTRY_VERIFY(
            user.find<QPlainTextEdit>("runDetails")->toPlainText().contains("before: 50\nLast value after: 60"));
        user.click("editLastValue");
        user.answer("61");
        user.expectText("Last value: 61");
        change(lake, "INSERT INTO products VALUES (70, 'Rug', 'floor', 1, 1), (71, 'Mat', 'floor', 1, 1)");
        user.trigger("overrideAction");
        user.type("commandText", "--where 'id < 71'");
        user.click("accept");
        user.expectText("Imported 1 row into");

        user.trigger("verifyAction");
        user.expectText("Missing from the dataset: 50");
        user.click("confirm");
        user.expectText("repaired");
        QCOMPARE(must(lake->admin().dataset({"default", "products"})).rowCount, 61);
    }

    void exportThroughASavedConnection()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        change(lake, "DELETE FROM products");
        WindowDriver user(lake.shared());
        user.trigger("newConnectionAction");
        user.type("name", "shop");
        user.type(Key::connect, shop(lake));
        user.click("test");
        user.expectText("3 tables");
        user.click("save");
        user.expectText("Saved.");

        user.trigger("newExportAction");
        user.type(Key::dataset, "sample.products");
        user.type(Key::connect, "shop");
        user.type(Key::table, "products");
        user.click("run");
        user.expectText("Exported 60 rows");
        user.click("refreshPreview");
        user.expectRow("preview", "1 | Oak lamp | lighting | 4.99");
    }
};

LH_REGISTER_TEST(SqoopJobsTest);

} // namespace lakehand

#include "SqoopJobsTest.moc"
