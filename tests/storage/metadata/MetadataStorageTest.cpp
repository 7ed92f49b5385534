#include "tests/support/MetadataBackEnds.h"

#include <QRandomGenerator>
#include <thread>

namespace lakehand {

/// What every MetadataStorage must do, on SQLite, PostgreSQL and OpenSearch.
class MetadataStorageTest : public QObject
{
    Q_OBJECT

    using enum Mutation::Action;

    static EntityId entity(const QString &name, const QString &space = "default")
    {
        return DatasetName{space, name}.entity();
    }
    static Mutation system(const EntityId &entity, const OptionValues &properties)
    {
        return {Add, entity, {{}, properties}, Scope::System};
    }

    QList<MetadataChange> apply(const QList<Mutation> &mutations) const { return must(m_storage->apply(mutations)); }
    Metadata read(const EntityId &entity) const { return must(m_storage->read(entity)); }

    QStringList find(const SearchRequest &request) const
    {
        QStringList names;
        for (const SearchHit &hit : must(m_storage->search(request)).hits)
            names << hit.entity.name();
        return names;
    }

    void expect(const QStringList &queries, const QStringList &names, SearchRequest request = {}) const
    {
        for (const QString &query : queries) {
            request.query = query;
            QCOMPARE(query + ": " + find(request).join(' '), query + ": " + names.join(' '));
        }
    }

    std::unique_ptr<TemporaryLake> m_lake;
    std::shared_ptr<MetadataStorage> m_storage;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("backEnd");
        for (const char *name : {"sqlite", "postgres", "opensearch"})
            QTest::newRow(name) << QString(name);
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, backEnd);
        m_lake = std::make_unique<TemporaryLake>();
        m_storage = must(openMetadata(freshBackEnd(backEnd), (*m_lake)->store(), {}));
    }

    void cleanup() { m_storage.reset(); }

    void unknownEntitiesAndRepeatedChanges()
    {
        QVERIFY(read(entity("a")) == Metadata());
        apply({{Remove, entity("a"), {{"x"}}}, {Clear, entity("a")}, {Drop, entity("a")}});
        expect({"*"}, {});
        for (const Mutation &mutation : QList<Mutation>{{Add, entity("a"), {{"y", "x"}, {{"k", "1"}}}},
                                                        {Remove, entity("a"), {{"y", "absent"}}},
                                                        {Drop, entity("a")}}) {
            const MetadataChange first = apply({mutation})[0];
            QVERIFY(first.before != first.after && read(entity("a")) == first.after);
            const MetadataChange again = apply({mutation})[0];
            QVERIFY(again.before == first.after && again.after == first.after);
        }
    }

    void selectionsReadAndClear()
    {
        const Metadata all{{{"s"}, {{"a", "1"}}}, {{"a", "u"}, {{"a", "2"}, {"b", "3"}}}};
        const auto cleared = [&](const MetadataSelection &selection) {
            return apply({{Add, entity("e"), all.system, Scope::System},
                          {Add, entity("e"), all.user},
                          {.action = Clear, .entity = entity("e"), .selection = selection}})[2]
                .after;
        };
        QVERIFY(cleared({Scope::User}) == (Metadata{all.system}));
        QVERIFY(cleared({.kind = MetadataKind::Property}) == (Metadata{{{"s"}}, {{"a", "u"}}}));
        QVERIFY(cleared({Scope::User, MetadataKind::Tag}).user == (Annotations{{}, all.user.properties}));
        QVERIFY(read(entity("e")).only({.names = {{"b", "s", "absent"}}}) == (Metadata{{{"s"}}, {{}, {{"b", "3"}}}}));
        QVERIFY(cleared({}) == Metadata());
        expect({"e"}, {"e"});
        const auto set = apply({{Add, entity("e"), all.user},
                                {SetTags, entity("e"), {{"t"}}},
                                {SetProperties, entity("e"), {{}, {{"c", "4"}}}}});
        QVERIFY(set[2].after.user == (Annotations{{"t"}, {{"c", "4"}}}));
    }

    void replacingFollowsItsDirectives()
    {
        using enum Directive::Rule;
        using enum MetadataKind;
        const OptionValues old{{"creation-time", "1"}, {"description", "d"}, {"gone", "o"},
                               {"kept", "o"},          {"updated", "o"},     {"fixed", "o"}};
        apply({{Add, entity("a"), {{"gone", "kept", "fixed"}, old}, Scope::System},
               {Add, entity("a"), {{"mine"}}},
               {Replace,
                entity("a"),
                {{"new"}, {{"creation-time", "2"}, {"updated", "n"}, {"fixed", "n"}}},
                Scope::System,
                {{Property, "kept", Keep},
                 {Property, "updated", Keep},
                 {Property, "fixed", Preserve},
                 {Tag, "kept", Keep},
                 {Tag, "fixed", Preserve}}}});
        const Metadata expected{
            {{"fixed", "kept", "new"},
             {{"creation-time", "1"}, {"description", "d"}, {"kept", "o"}, {"updated", "n"}, {"fixed", "o"}}},
            {{"mine"}}};
        QVERIFY(read(entity("a")) == expected);

        const Mutation run{Replace, entity("a"), {{}, {{"description", "theirs"}}}, Scope::System};
        QCOMPARE(apply({{Correct, entity("a"), {{}, {{"description", "ours"}}}}, run})[1].after.description(), "ours");
        QCOMPARE(apply({{Correct, entity("a"), {{}, {{"description", ""}}}}, run})[1].after.description(), "theirs");
        QVERIFY(errorOf(m_storage->apply({{Correct, entity("a"), {{}, {{"creation-time", "3"}}}}}))
                    .contains("cannot be corrected"));
    }

    void aDropTakesWhatLiesWithinAndNoMore()
    {
        const EntityId field = entity("a").child("field", "f");
        for (const EntityId &id : {entity("a"), field, entity("ab"), entity("a,field=f"), entity("a b")})
            apply({{Add, id, {{"x"}}}});
        QCOMPARE(must(m_storage->listWithin(entity("a"))).size(), 1);
        const auto changes = apply({{Add, entity("a").child("field", "g"), {{"x"}}}, {Drop, entity("a")}});
        QCOMPARE(changes[1].dropped.size(), 2);
        QVERIFY(changes[1].dropped[0] == (MetadataRecord{field, {{}, {{"x"}}}}));
        expect({"x"}, {"a b", "a,field=f", "ab"});
    }

    void aBatchEqualsItsStepsAndBadInputChangesNothing()
    {
        QRandomGenerator random(3);
        QList<Mutation> batch;
        QList<Metadata> singly;
        for (int i = 0; i < 25; ++i) {
            const QString name = QString::number(random.bounded(3));
            batch.append({Mutation::Action(random.bounded(7)),
                          entity("single"),
                          {{name}, {{name, QString::number(i)}}},
                          Scope(random.bounded(2))});
            singly << apply({batch.last()})[0].after;
            batch.last().entity = entity("batch");
        }
        QVERIFY(std::ranges::equal(apply(batch), singly, {}, &MetadataChange::after));
        QVERIFY(
            errorOf(m_storage->apply({{Add, entity("a"), {{"x"}}}, {Add, entity("a"), {{" "}}}})).contains("blank"));
        QVERIFY(read(entity("a")) == Metadata());
    }

    void anyTextIsAValue()
    {
        QString words;
        for (int i = 0; words.size() < 99'000; ++i)
            words += QString("語w%1 ").arg(i);
        const Annotations odd{{"a\"b'c\\", "🔥"},
                              {{"long", words}, {"k=?:", QString("line\none ") + QChar::Null + " '; DROP"}}};
        apply({{Add, entity("it's \"?\""), odd}});
        QVERIFY(read(entity("it's \"?\"")).user == odd);
        expect({"🔥", "w7", "drop"}, {"it's \"?\""});
    }

    void propertiesScopesAndTypes()
    {
        apply({system(entity("a"), {{"ttl", "3600"}, {"description", "Daily totals"}}),
               {Add, must(EntityId::parse("team=red,report=weekly")), {{"x"}}}});
        const QStringList queries{
            "ttl:3600", "TTL:3600", "3600", "ttl:*", "properties:ttl", "totals", "  description:DAILY "};
        expect(queries, {"a"});
        expect(queries, {"a"}, {.scope = Scope::System});
        expect(queries, {}, {.scope = Scope::User});
        expect({"report:weekly", "type:report", "tag:x"}, {"weekly"});
        expect({"*"}, {"weekly"}, {.types = {"REPORT"}});
        expect({"*"}, {}, {.types = {"unknown"}});
        expect({"red", "team:red", "ttl:360", "-", " ,; . _", "\"\"", "-*"}, {});
        expect({"totals weekly"}, {"weekly", "a"});
    }

    void nestedSchemas()
    {
        apply(
            {system(
                 entity("avro"),
                 {{"schema",
                   R"({"type":"record","name":"r","fields":[{"name":"o","type":["null",{"type":"array","items":{"type":"record","name":"i","fields":[{"name":"x","type":["null","string"]}]}}]}]})"}}),
             system(entity("own"),
                    {{"schema", R"j({"columns":[{"name":"o","type":"array<struct<n:decimal(5,2),x:string>>"}]})j"}}),
             system(entity("broken"), {{"schema", "{not json"}})});
        expect({"x", "x:STRING", "schema:x:STRING", "column:x", "o:array"}, {"avro", "own"});
        expect({"x:int", "string"}, {});
        expect({"n:decimal"}, {"own"});
        expect({"json", "schema:json"}, {"broken"});
    }

    void termsAndRanking()
    {
        apply({{Add, entity("a_order_items_archive"), {{"order", "items", "tag12-tag33"}, {{"city", "Zürich Straße"}}}},
               {Add,
                entity("orderItems"),
                {{"tag3_more"}, {{"note", "the red card, then a blue credit"}, {"other", "card"}}}},
               {Add, entity("items"), {{"x"}, {{"owner", "McDonald"}, {"note", "credit card 订单明细"}}}}});
        for (const char *query : {"order_items", "Order Items", "ORDERITEMS", "\"order items\""})
            QCOMPARE(find({query}).value(0), "orderItems");
        expect({"tag12-tag33", "tag33", "tags:tag1*", "zurich", "STRASSE", "city:*", "+items -x -note:*"},
               {"a_order_items_archive"});
        expect({"tag3", "-x -zurich"}, {"orderItems"});
        expect({"items +owner:mcdonald", "\"credit card\"", "note:\"credit card\"", "“credit card", "明细"}, {"items"});
        expect({"arch"}, {});
        expect({"arch"}, {"a_order_items_archive"}, {.isUnfinished = true});
        expect({"items zurich"}, {"a_order_items_archive", "items", "orderItems"});
        QCOMPARE(must(m_storage->search({"mcdonald x"})).hits[0].matchedFields(), (QStringList{"tag", "owner"}));

        apply({{Add, entity("items"), {{}, {{"owner", "other"}}}},
               {Remove, entity("orderItems"), {{"tag3_more"}}},
               {Drop, entity("a_order_items_archive")}});
        expect({"mcdonald", "tag3", "zurich"}, {});
    }

    void noQueryIsASyntaxError()
    {
        apply({{Add, entity("a"), {{"x"}}}});
        const QStringList pieces =
            QString(QChar(34)
                    + QString(" ' \\ : * + - ( ) { } [ ] ^ ~ ? ! & | < > = / % _ a AND OR NOT NEAR é ́ ½ ＇ 🔥 ${x}"))
                .split(' ')
            << " " << " " << QString(QChar::Null) << QChar(0xD800);
        QRandomGenerator random(9);
        for (int i = 0; i < 150; ++i) {
            QString query;
            for (int length = random.bounded(10); length >= 0; --length)
                query += pieces[random.bounded(pieces.size())];
            must(m_storage->search({.query = query, .isUnfinished = i % 2 == 0}));
        }
        must(m_storage->search({QString("a_b ").repeated(24)}));
        QVERIFY(errorOf(m_storage->search({QString("a ").repeated(49)})).contains("at most 48"));
    }

    void anAnalystsQueriesFindTheRightDataset()
    {
        const auto described = [](const QString &name, const QString &text, const QString &column,
                                  const QString &anonymized) {
            return system(entity(name),
                          {{"description", text},
                           {"anonymized", anonymized},
                           {"schema", QString(R"({"columns":[{"name":"%1","type":"string"}]})").arg(column)}});
        };
        apply(
            {described("credit_card_transactions_raw", "Credit card transactions as received", "card_number", "false"),
             described("payments_clean", "Credit card transactions for analysts", "token", "true"),
             described("credit_scores", "Monthly credit scores", "score", "true"),
             described("card_holders", "Who holds each loyalty card", "zip", "true"),
             described("sales_transactions_daily", "Sales transactions by day, in a zip archive", "total", "false"),
             described("store_ledger", "Sales transactions of each store", "shipZip", "false"),
             described("sales_regions", "Sales regions", "zip_code", "false")});
        QCOMPARE(find({"credit card transactions anonymized:true"}).value(0), "payments_clean");
        QCOMPARE(find({"sales transactions schema:zip"}).value(0), "store_ledger");
    }

    void filtersFacetsAndWhatTheCallerMaySee()
    {
        apply({{Add, entity("a", "one"), {{"pii", "x"}}},
               {Add, entity("ab", "one"), {{"x"}}},
               {Add, entity("a", "one").child("field", "f"), {{"x"}}},
               {Add, entity("c", "two"), {{"pii", "secret", "x"}}},
               {Add, entity("_h", "one"), {{"x"}}}});
        expect({"x", ""}, {"a", "ab", "c", "f"});
        expect({"x"}, {"c"}, {.namespaces = {"two"}});
        expect({"x"}, {"a", "c"}, {.tags = {"pii", "x"}});
        expect({"x"}, {"ab"}, {.limit = 1, .offset = 1});
        expect({"x"}, {"_h"}, {.limit = 1, .showsHidden = true});
        const SearchResults all = must(m_storage->search({"x"}));
        QCOMPARE(all.types, (Facet{{"dataset", 3}, {"field", 1}}));
        QCOMPARE(all.namespaces, (Facet{{"one", 3}, {"two", 1}}));
        const SearchResults some =
            must(m_storage->search({.query = "x secret", .within = QList<EntityId>{entity("a", "one")}}));
        QCOMPARE(some.total, 2);
        QCOMPARE(some.tags, (Facet{{"x", 2}, {"pii", 1}}));
        expect({"*"}, {}, {.within = QList<EntityId>()});
    }

    void pagesAndCursors()
    {
        constexpr int count = 1800;
        QList<Mutation> batch;
        QStringList names;
        for (int i = 0; i < count; ++i) {
            names << QString("n%1").arg(i, 4, 10, QChar('0'));
            batch.prepend(
                system(entity(names.last(), QString::number(i % 7)), {{"creation-time", QString::number(count - i)}}));
        }
        apply(batch);
        const auto reversed = names | std::views::reverse | std::ranges::to<QStringList>();
        expect({""}, names.mid(1700, 3), {.limit = 3, .offset = 1700, .order = SearchOrder::Name});
        expect({""}, reversed.mid(5, 3), {.limit = 3, .offset = 5, .order = SearchOrder::Name, .isDescending = true});
        expect({""}, reversed.mid(0, 12), {.limit = 12, .order = SearchOrder::CreationTime});
        expect({""}, {}, {.offset = count});
        QCOMPARE(must(m_storage->search({})).cursor, "");

        QStringList seen;
        for (SearchRequest request{.query = "n*", .limit = 600, .order = SearchOrder::Name, .wantsCursor = true};;) {
            seen += find(request);
            const SearchResults page = must(m_storage->search(request));
            QCOMPARE(page.total, count);
            QCOMPARE(page.cursor.isEmpty(), seen.size() == count);
            if (page.cursor.isEmpty())
                break;
            request = {.query = "overridden", .limit = 1, .cursor = page.cursor};
        }
        QCOMPARE(seen, names);
        QCOMPARE(must(m_storage->listWithin({})).size(), count);
    }

    void threadsLoseNothing()
    {
        constexpr int threads = 10;
        must(runInParallel(threads, {}, [&](int worker, const Task &) -> Result<> {
            const QString name = QString::number(worker);
            const Mutation add{Add, entity("a"), {{name, "temporary" + name}, {{name, name}}}};
            const Mutation remove{Remove, entity("a"), {{"temporary" + name}}};
            LH_TRY(m_storage->apply({{Replace, entity("a"), {{"system"}}, Scope::System}}));
            for (const QList<Mutation> &batch :
                 worker % 2 == 0 ? QList<QList<Mutation>>{{add, remove}} : QList<QList<Mutation>>{{add}, {remove}})
                LH_TRY(m_storage->apply(batch));
            return {};
        }));
        QCOMPARE(read(entity("a")).user.tags.join(""), "0123456789");
        QCOMPARE(read(entity("a")).user.properties.size(), threads);

        for (int round = 0; round < 8; ++round) {
            apply({{SetTags, entity("b"), {{"old"}}}});
            must(runInParallel(2, {}, [&](int worker, const Task &) {
                return m_storage->apply({{worker == 0 ? Drop : Add, entity("b"), {{"new"}}}})
                    .transform([](const auto &) {});
            }));
            QVERIFY(!read(entity("b")).user.tags.contains("old"));
        }
    }
};

LH_REGISTER_TEST(MetadataStorageTest);

} // namespace lakehand

#include "MetadataStorageTest.moc"
