#include "tests/support/Testing.h"

namespace lakehand {

/// What every MetadataStorage must do.
class MetadataStorageTest : public QObject
{
    Q_OBJECT

    using enum Mutation::Action;

    static EntityId entity(const QString &name) { return DatasetName{"default", name}.entity(); }

    static QStringList find(const MetadataStorage &storage, const SearchRequest &request)
    {
        QStringList names;
        for (const SearchHit &hit : must(storage.search(request)).hits)
            names << hit.entity.name();
        return names;
    }

private Q_SLOTS:
    void changesReturnBeforeAndAfter()
    {
        const TemporaryLake lake;
        const auto changes = must(lake->metadata().apply({{Add, entity("a"), {{"y", "x"}, {{"k", "1"}}}},
                                                          {Add, entity("a"), {{"x"}}},
                                                          {Remove, entity("a"), {{"y", "absent"}, {{"k", ""}}}}}));
        QVERIFY(changes[0].before == Metadata{});
        QCOMPARE(changes[0].after.user.tags, (QStringList{"x", "y"}));
        QVERIFY(changes[1].before == changes[1].after);
        QVERIFY(must(lake->metadata().read(entity("a"))) == (Metadata{.user = {{"x"}}}));
    }

    void replacingKeepsCreationTimeDescriptionAndTheOtherScope()
    {
        const TemporaryLake lake;
        must(lake->metadata().apply(
            {{Replace, entity("a"), {{}, {{"creation-time", "1"}, {"description", "d"}, {"old", "o"}}}, Scope::System},
             {Add, entity("a"), {{"mine"}}},
             {Replace, entity("a"), {{}, {{"creation-time", "2"}}}, Scope::System}}));
        const Metadata expected{{{}, {{"creation-time", "1"}, {"description", "d"}}}, {{"mine"}}};
        QVERIFY(must(lake->metadata().read(entity("a"))) == expected);
    }

    void aBatchWithABadMutationChangesNothing()
    {
        const TemporaryLake lake;
        QVERIFY(errorOf(lake->metadata().apply({{Add, entity("a"), {{"x"}}}, {Add, entity("a"), {{" "}}}}))
                    .contains("blank"));
        QVERIFY(must(lake->metadata().read(entity("a"))) == Metadata{});
    }

    void searchRanksAndForgives()
    {
        const TemporaryLake lake;
        MetadataStorage &storage = lake->metadata();
        must(storage.apply({{Add, entity("a_order_items_archive"), {{"order", "items"}, {{"city", "Zürich"}}}},
                            {Add, entity("orderItems"), {{"🔥"}}},
                            {Add, entity("items"), {{"x"}, {{"owner", "McDonald"}}}}}));
        for (const char *query : {"order_items", "Order Items", "ORDERITEMS"})
            QCOMPARE(find(storage, {query}).value(0), "orderItems");
        QCOMPARE(find(storage, {"items zurich"}).value(0), "a_order_items_archive");
        QCOMPARE(find(storage, {"items +owner:mcdonald"}), {"items"});
        QCOMPARE(find(storage, {"city:*"}), {"a_order_items_archive"});
        QCOMPARE(find(storage, {"🔥"}), {"orderItems"});
        QCOMPARE(find(storage, {"*"}).size(), 3);
        QCOMPARE(find(storage, {"arch"}), {});
        QCOMPARE(find(storage, {.query = "arch", .isUnfinished = true}), {"a_order_items_archive"});
        QCOMPARE(find(storage, {"%_ \" ' : + --"}), {});
    }
};

LH_REGISTER_TEST(MetadataStorageTest);

} // namespace lakehand

#include "MetadataStorageTest.moc"
