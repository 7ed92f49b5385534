#include "tests/driver/WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QPushButton>
#include <QTreeView>

namespace lakehand {

/// Tablespaces and datasets, worked from the window.
class AdministrationTest : public QObject
{
    Q_OBJECT

    static void confirmPlan(WindowDriver &user, const QString &plan)
    {
        user.expectText(plan);
        QTRY_VERIFY(user.find<QPushButton>("confirm")->isEnabled());
        user.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 30'000);
    }

    static void watchModel(WindowDriver &user, const QString &view)
    {
        QAbstractItemModel *model = user.find<QAbstractItemView>(view)->model();
        std::make_unique<QAbstractItemModelTester>(model).release()->setParent(model);
    }

    static void writeCsv(const QString &folder, int rows)
    {
        for (const int year : {2001, 2002}) {
            QVERIFY(QDir().mkpath(folder + QString("/year=%1").arg(year)));
            for (const char *part : {"a", "b"}) {
                QFile file(folder + QString("/year=%1/%2.csv").arg(year).arg(part));
                QVERIFY(file.open(QIODevice::WriteOnly));
                file.write("n;word\n");
                for (int n = 0; n < rows; ++n)
                    file.write(QByteArray::number(n) + ';' + part + '\n');
            }
        }
    }

private Q_SLOTS:
    void eachKindHasItsFormAndCanBeTested()
    {
        const TemporaryLake lake;
        WindowDriver user(lake.shared());
        user.trigger("newTablespaceAction");
        user.type("name", "cloud");
        user.type("location", "s3://lake/window");
        QCOMPARE(user.find<QComboBox>("kind")->currentText(), "S3");
        QVERIFY(!user.window().findChild<QWidget *>("hdfs.webhdfs")->isVisible());
        user.type("s3.endpoint", "http://" + serverAddress("s3"));
        user.click("test");
        user.expectText("created and removed");
        user.click("save");
        user.expectText("Saved.");
        QCOMPARE(must(lake->spaces().named("cloud")).options,
                 (OptionValues{{"endpoint", "http://" + serverAddress("s3")}}));
        user.chooseTab("Contents");
        user.expectRow("storage", "Nothing here yet");
    }

    void dataIsBrowsedRegisteredPagedAndAdministered()
    {
        const TemporaryLake lake;
        writeCsv(lake.path("landing/words"), 300);
        must(lake->spaces().add({"landing", Uri::fromLocalPath(lake.path("landing"))}));
        const auto rowsIn = [&](const QString &name) {
            return must(lake->admin().dataset({"default", name})).rowCount;
        };
        WindowDriver user(lake.shared());

        user.clickRow("navigator", "landing");
        watchModel(user, "storage");
        user.expectRow("storage", "words | 6.8 kB");
        user.clickRow("storage", "words");
        QTRY_VERIFY(user.find("usage")->accessibleDescription().contains("year=2002: 3.4 kB"));
        auto *tree = user.find<QTreeView>("storage");
        tree->expand(tree->currentIndex());
        user.clickRow("storage", "year=2001");
        tree->expand(tree->currentIndex());
        user.clickRow("storage", "b.csv");
        user.expectRow("filePreview", "7 | b");
        user.clickRow("storage", "words");
        user.click("openEntry");
        confirmPlan(user, "n bigint, word string, year bigint");

        user.expectText("Rows 1 to 500");
        user.click("nextPage");
        user.expectText("Rows 501 to 1,000");
        user.type("rowFilter", "n = 7 and year = 2002");
        user.press(Qt::Key_Return);
        user.expectText("Rows 1 to 2");
        QCOMPARE(user.rows("rows"), (QStringList{"7 | a | 2002", "7 | b | 2002"}));
        user.chooseTab("Fragments");
        user.expectText("reads 2 fragments");
        watchModel(user, "fragments");
        user.chooseTab("Properties");
        user.expectRow("definition", "data.external | Given | true");
        watchModel(user, "definition");

        user.trigger("truncateAction");
        user.expectText("It is external");
        QVERIFY(!user.find<QPushButton>("confirm")->isEnabled());
        user.click("cancel");

        user.trigger("copyDatasetAction");
        user.type("@name", "copy");
        user.type("format", "orc");
        confirmPlan(user, "default/copy as orc");
        user.chooseTab("Partitions");
        user.expectRow("files", "year=2001 | 600");
        watchModel(user, "files");

        user.trigger("moveAction");
        user.type("tablespace", "landing");
        confirmPlan(user, "Then it deletes the orc data");
        user.expectText("landing/default/copy");

        user.trigger("propertiesAction");
        user.type("@others", "owner=finance");
        confirmPlan(user, "These replace");
        QCOMPARE(must(lake->admin().getDatasetProperties({"default", "copy"})).values["owner"], "finance");

        user.trigger("dropPartitionsAction");
        user.type("where", "year < 2002");
        confirmPlan(user, "year=2001");
        QCOMPARE(rowsIn("copy"), 600);
        user.trigger("truncateAction");
        confirmPlan(user, "600 rows");
        QCOMPARE(rowsIn("copy"), 0);
        user.trigger("dropAction");
        confirmPlan(user, "This deletes default.copy");
        QVERIFY(!QFileInfo::exists(lake.path("landing/default/copy")));

        user.expectText("landing/words");
        user.trigger("compactAction");
        user.expectText("unless you ask for a purge");
        user.click("purge");
        confirmPlan(user, "joins 4 small files");
        QCOMPARE(must(lake->admin().files({"default", "words"})).size(), 2);
        QVERIFY(QDir(lake.path("landing/words/year=2001")).removeRecursively());
        user.trigger("refreshDatasetAction");
        confirmPlan(user, "other programs");
        QCOMPARE(rowsIn("words"), 600);
    }

    void aCubeIsCreatedAndItsSourceShowsItAsADependant()
    {
        const TemporaryLake lake;
        writeCsv(lake.path("words"), 3);
        must(lake->admin().createDataset({"default", "words"}, {},
                                         {{"base.path", lake.path("words")}, {"data.possess.existing", "true"}}, {}));
        WindowDriver user(lake.shared());
        user.trigger("newDatasetAction");
        user.type("@name", "totals");
        QTest::keyClicks(user.find("@type"), "Cube");
        user.type("cube.source", "words");
        user.type("cube.dimensions", "word,year");
        user.type("cube.measures", "sum(n)");
        user.type("@others", "cube.aggregation.by_word=word");
        confirmPlan(user, "This creates default.totals");
        user.expectRow("rows", "b | 6");

        user.clickRow("navigator", "words");
        user.trigger("truncateAction");
        confirmPlan(user, "the cube default.totals");
        user.clickRow("navigator", "totals");
        user.expectText("This dataset has no rows.");
    }
};

LH_REGISTER_TEST(AdministrationTest);

} // namespace lakehand

#include "AdministrationTest.moc"
