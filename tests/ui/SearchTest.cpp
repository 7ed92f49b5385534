#include "tests/driver/WindowDriver.h"

#include <QCompleter>
#include <QLineEdit>
#include <QTreeView>

namespace lakehand {

class SearchTest : public QObject
{
    Q_OBJECT

    static Metadata metadataOf(const TemporaryLake &lake, const QString &name)
    {
        return must(lake->metadata().read(DatasetName{"sample", name}.entity()));
    }

private Q_SLOTS:
    void aSelectionIsTaggedAndUndoneAsOneStep()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        must(
            lake->metadata().apply({{Mutation::Action::Add, DatasetName{"sample", "orders"}.entity(), {{"checked"}}}}));
        WindowDriver user(lake.shared());
        user.clickRow("navigator", "Search");
        user.type("query", "customers orders ");
        user.clickRow("results", "sample.orders");
        user.find("results")->setFocus();
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.type("bulkText", "chec");
        QCompleter *completer = user.find<QLineEdit>("bulkText")->completer();
        QTRY_COMPARE(completer->currentCompletion(), "checked");
        user.type("bulkText", "checked, reviewed");
        user.click("bulkAdd");
        QTRY_VERIFY(metadataOf(lake, "customers").user.tags.contains("checked"));
        QVERIFY(metadataOf(lake, "orders").user.tags.contains("reviewed"));

        user.trigger("undoAction");
        QTRY_VERIFY(!metadataOf(lake, "customers").user.tags.contains("checked"));
        QVERIFY(!metadataOf(lake, "orders").user.tags.contains("reviewed"));
        QVERIFY(metadataOf(lake, "orders").user.tags.contains("checked"));
    }

    void facetsNarrowAndSayWhyNothingIsLeft()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        must(lake->metadata().apply({{Mutation::Action::Add, EntityId().child("report", "weekly"), {{"slides"}}}}));
        WindowDriver user(lake.shared());
        user.clickRow("navigator", "Search");
        user.expectRow("facets", "dataset | 4");
        user.clickRow("facets", "slides");

        user.expectText("1 result");
        user.type("query", "column:email");
        user.expectText("with these filters: slides");
        user.click("clearFilters");
        user.expectRow("results", "sample.customers | column: email");
    }

    void detailsDescribeCorrectRevertAndLeadOn()
    {
        const TemporaryLake lake;
        lake.fillWithSample();
        WindowDriver user(lake.shared());
        user.clickRow("navigator", "Search");
        user.clickRow("results", "sample.customers");
        user.clickRow("schema", "email");
        auto *schema = user.find<QTreeView>("schema");
        schema->edit(schema->currentIndex().siblingAtColumn(3));
        auto *editor = schema->findChild<QLineEdit *>();
        QTest::keyClicks(editor, "Verified address");
        QTest::keyClick(editor, Qt::Key_Return);
        user.expectRow("results", "sample.customers.email");
        user.expectRow("schema", "Verified address");

        user.chooseTab("Properties");
        user.clickRow("properties", "format");
        user.click("correctProperty");
        user.answer("columnar");
        QTRY_COMPARE(metadataOf(lake, "customers").system.properties["format"], "columnar");
        user.chooseTab("History");
        user.expectRow("history", "email: description |  | Verified address");
        user.expectRow("history", "format (system) | parquet | columnar");
        auto *history = user.find<QTreeView>("history");
        history->setCurrentIndex(history->model()->index(0, 0));
        user.click("revert");
        QTRY_COMPARE(metadataOf(lake, "customers").system.properties["format"], "parquet");

        user.chooseTab("Lineage");
        user.click("node:job=sample_customers");
        user.find("preview");
    }
};

LH_REGISTER_TEST(SearchTest);

} // namespace lakehand

#include "SearchTest.moc"
