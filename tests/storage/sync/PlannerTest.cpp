#include "storage/sync/hive/HiveEntry.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace lakehand {

class PlannerTest : public QObject
{
    Q_OBJECT

    static Result<CatalogTable> entryOf(const TableDescription &table)
    {
        QStringList warnings;
        const SyncSettings settings = must(SyncConfig().resolve(CatalogSpec::forMetastore("thrift://unused"), {}));
        return hiveEntryFor({{{{"default", "t"}}, table}, settings, {}, {}}, HiveFlavour::Metastore, warnings);
    }

    static CatalogTable randomTable(QRandomGenerator &random)
    {
        TableDescription table{{Uri::fromLocalPath(QString("/lake/%1").arg(random.bounded(2))), "parquet"}};
        for (const char *name : {"a", "b", "c"}) {
            if (table.layout.schema.isEmpty() || random.bounded(2) == 0)
                table.layout.schema.append({name,
                                            {random.bounded(2) == 0 ? TypeKind::Int32 : TypeKind::String},
                                            {},
                                            QString(random.bounded(2), 'x')});
        }
        if (random.bounded(4) > 0) {
            table.layout.schema.append({"p"});
            table.layout.partitionBy = {"p"};
            for (int value = random.bounded(3); value < 5; value += 1 + random.bounded(2))
                table.partitions.append({QString("p=%1").arg(value), {QString::number(value)}});
        }
        CatalogTable entry = must(entryOf(table));
        entry.parameters["last_commit_time_sync"] = QString::number(random.bounded(2));
        return entry;
    }

    static void applyTo(CatalogState &state, const SyncChange &change)
    {
        QList<CatalogPartition> partitions = state.table.value_or(CatalogTable()).partitions;
        for (const CatalogPartition &partition : change.table.partitions) {
            const auto removed =
                partitions.removeIf([&](const CatalogPartition &p) { return p.values == partition.values; });
            QCOMPARE(removed, change.action == SyncAction::AddPartitions ? 0 : 1);
            if (change.action != SyncAction::DropPartitions)
                partitions << partition;
        }
        if (change.action == SyncAction::CreateDatabase) {
            state.hasDatabase = true;
        } else if (change.action == SyncAction::DropTable) {
            state.table.reset();
        } else {
            CatalogTable table = change.table;
            table.partitions = partitions;
            state.table = table;
        }
    }

private Q_SLOTS:
    void planApplyPlanIsEmpty()
    {
        QRandomGenerator random(6);
        PlanningRules rules = hivePlanningRules({}, HiveFlavour::Metastore);
        rules.mayRecreate = true;
        CatalogState state;
        QSet<SyncAction> seen;
        for (int i = 0; i < 300; ++i) {
            const CatalogTable wanted = randomTable(random);
            for (const SyncChange &change : must(planChanges({"d", "t"}, wanted, state, rules))) {
                applyTo(state, change);
                seen << change.action;
            }
            QCOMPARE(state.table.value_or(CatalogTable()).partitions.size(), wanted.partitions.size());
            QCOMPARE(must(planChanges({"d", "t"}, wanted, state, rules)).size(), 0);
        }
        QCOMPARE(seen.size(), 8);
    }

    void columnsThatDifferOnlyInCaseAreRefused()
    {
        QVERIFY(errorOf(entryOf({{.format = "parquet", .schema = {{"id"}, {"ID"}}}})).contains(R"("id" and "ID")"));
    }
};

LH_REGISTER_TEST(PlannerTest);

} // namespace lakehand

#include "PlannerTest.moc"
