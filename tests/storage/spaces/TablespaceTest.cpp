#include "storage/records/ColumnBuffer.h"
#include "storage/store/Store.h"
#include "tests/support/Testing.h"

namespace lakehand {

/// What every Tablespace must do, and how commits use one.
class TablespaceTest : public QObject
{
    Q_OBJECT

    struct Table
    {
        TemporaryLake lake;
        TableLayout layout{Uri::fromLocalPath(lake.path("data/t")), "parquet", {{"n", {TypeKind::Int64}}}};
        std::shared_ptr<Tablespace> space = must(lake->spaces().openFor(layout.location));

        void write(const Staging &staging, int64_t value) const
        {
            BatchBuilder rows(layout.schema);
            rows.column(0).append(value);
            rows.endRow(sizeof value);
            const auto appender = must(space->append(staging, layout, {staging.token == "first" ? 0 : 1}));
            must(appender->append(rows.finish()));
            must(appender->close());
        }

        Staging stage(const QString &token, WriteMode mode, int64_t value) const
        {
            const Staging staging{layout.location, token, mode};
            must(space->prepare(staging));
            write(staging, value);
            must(space->seal(staging, {}));
            return staging;
        }

        QString contents() const
        {
            if (!must(space->exists(layout.location)))
                return "absent";
            RowSample sample;
            for (const Fragment &fragment : must(space->splits(layout.location, {})))
                must(sampleRows(*must(space->scan(layout, fragment, {})), 10, sample, {}));
            QStringList values;
            for (const QList<Cell> &row : std::as_const(sample.rows))
                values << row[0].value_or("NULL");
            return values.join(' ');
        }

        QStringList leftovers() const
        {
            return QDir(lake.path("data")).entryList({".lakehand*"}, QDir::AllEntries | QDir::Hidden);
        }
    };

    class FailingRecorder : public CommitRecorder
    {
    public:
        QString name() const override { return "failing"; }
        Result<> record(Session &, const QJsonObject &) const override
        {
            return fail(ErrorKind::Failed, "the store is full");
        }
        Result<> follow(const QJsonObject &) const override { return {}; }
    };

private Q_SLOTS:
    void everyStepCanBeRepeatedAndUndone_data()
    {
        QTest::addColumn<WriteMode>("mode");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("create") << WriteMode::Create << "absent" << "2";
        QTest::newRow("replace nothing") << WriteMode::Replace << "absent" << "2";
        QTest::newRow("replace") << WriteMode::Replace << "1" << "2";
        QTest::newRow("update nothing") << WriteMode::Update << "absent" << "2";
        QTest::newRow("update") << WriteMode::Update << "1" << "1 2";
        QTest::newRow("remove") << WriteMode::Remove << "1" << "absent";
    }

    void everyStepCanBeRepeatedAndUndone()
    {
        QFETCH(const WriteMode, mode);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const Table table;
        if (before != "absent") {
            const Staging first = table.stage("first", WriteMode::Create, 1);
            must(table.space->commit(first));
            must(table.space->cleanUp(first));
        }
        for (const bool keeps : {false, true}) {
            const Staging staging = table.stage("second", mode, 2);
            QCOMPARE(table.contents(), before);
            for (int i = 0; i < 2; ++i) {
                must(table.space->commit(staging));
                QCOMPARE(table.contents(), after);
            }
            for (int i = 0; i < 2; ++i) {
                must(keeps ? table.space->cleanUp(staging) : table.space->rollBack(staging));
                QCOMPARE(table.contents(), keeps ? after : before);
            }
            QCOMPARE(table.leftovers(), {});
        }
    }

    void oneWriterNeverTouchesAnothers()
    {
        const Table table;
        const Staging first = table.stage("first", WriteMode::Create, 1);
        const Staging second = table.stage("second", WriteMode::Create, 2);
        must(table.space->commit(first));
        QVERIFY(!table.space->commit(second));
        must(table.space->rollBack(second));
        QCOMPARE(table.contents(), "1");
        QVERIFY(must(table.space->isPrepared(first)));
    }

    void dataIsWithdrawnIfTheStoreCannotRecordIt()
    {
        const Table table;
        must(table.space->commit(table.stage("first", WriteMode::Create, 1)));
        {
            const auto commit = must(Commits(table.lake->store(), table.lake->spaces())
                                         .begin(table.layout.location, WriteMode::Replace, {}));
            table.write(commit->staging(), 2);
            QCOMPARE(errorOf(commit->publish(FailingRecorder(), {})), "the store is full");
        }
        QCOMPARE(table.contents(), "1");
        QVERIFY(must(table.lake->store().read(listLeases)).isEmpty());
    }

    void aWriterThatLostItsLeaseCannotPublish()
    {
        const Table table;
        const Commits commits(table.lake->store(), table.lake->spaces());
        const auto commit = must(commits.begin(table.layout.location, WriteMode::Create, {}));
        table.write(commit->staging(), 1);
        QVERIFY(
            errorOf(commits.begin(table.layout.location / "inside", WriteMode::Create, {})).contains("being written"));
        must(table.lake->store().write(
            [](Session &session) { return takeOverLease(session, must(listLeases(session)).first()); }));
        QVERIFY(errorOf(commit->publish(FailingRecorder(), {})).contains("took over"));
        QCOMPARE(table.contents(), "absent");
    }

    void aHolderOnAnotherHostIsWaitedForUntilItsLeaseExpires()
    {
        Lease lease{.holder = ProcessId::fromString("elsewhere|boot|ns|1|1"),
                    .expiresAt = QDateTime::currentMSecsSinceEpoch() + 60'000};
        QVERIFY(!lease.isAbandoned());
        lease.expiresAt -= 120'000;
        QVERIFY(lease.isAbandoned());
    }
};

LH_REGISTER_TEST(TablespaceTest);

} // namespace lakehand

#include "TablespaceTest.moc"
