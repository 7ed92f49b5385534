#include "storage/formats/text/TextRecords.h"
#include "storage/jobs/moving/HsqldbScript.h"
#include "storage/records/Arrow.h"
#include "storage/records/ColumnBuffer.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <arrow/api.h>
#include <arrow/io/memory.h>

namespace lakehand {

class FormatsTest : public QObject
{
    Q_OBJECT

    static QString pick(QRandomGenerator &random, const QStringList &choices)
    {
        return choices[random.bounded(choices.size())];
    }

    static OptionValues randomDialect(QRandomGenerator &random)
    {
        OptionValues options{{TextOption::field, pick(random, {"", ",", "\t", "¦"})},
                             {TextOption::line, pick(random, {"", "", ";"})},
                             {TextOption::enclose, pick(random, {"", "", "\"", "'"})},
                             {TextOption::escape, pick(random, {"", "", "\\"})},
                             {TextOption::nullString, pick(random, {"", R"(\N)", "x"})}};
        options.removeIf([](OptionValues::iterator entry) { return entry->isEmpty(); });
        if (options.contains(TextOption::enclose) && random.bounded(2) == 0)
            options[TextOption::enclosesAll] = "true";
        return options;
    }

private Q_SLOTS:
    void textIsReadBackOrRefusedUnderAnyDelimiters()
    {
        QRandomGenerator random(8);
        int written = 0;
        for (int round = 0; round < 20000; ++round) {
            const TextDialect dialect(round % 3 == 0 ? OptionValues() : randomDialect(random));
            std::vector<TextRecords::Record> records(2);
            std::string text;
            bool isHeld = true;
            for (TextRecords::Record &record : records) {
                for (const std::string &ending : {dialect.field, dialect.line}) {
                    std::string value;
                    for (int i = random.bounded(4); i > 0; --i)
                        value += pick(random,
                                      {"x", "null", "\"", "\"", "'", ",", ";", "\\", "N", "\n", "\r", "\t", "¦", "é"})
                                     .toStdString();
                    record.push_back(random.bounded(8) == 0 ? std::nullopt : std::optional(value));
                    if (record.back())
                        isHeld &= dialect.write(text, value, dialect.nullString);
                    else
                        text += dialect.written(dialect.nullString);
                    text += ending;
                }
            }
            QVERIFY(isHeld || !dialect.quotesAsCsv);
            if (!isHeld)
                continue;
            ++written;
            size_t given = 0;
            TextRecords reader(dialect, {{"a"}, {"b"}},
                               [&]() -> Result<std::string> { return text.substr(std::min(given++, text.size()), 1); });
            for (const TextRecords::Record &record : records)
                QVERIFY2(must(reader.next()) && reader.record() == record && !reader.isMalformed(), text.c_str());
            QVERIFY(!must(reader.next()));
        }
        QVERIFY(written > 10000);
    }

    void damagedAvroIsRefusedOrGivesValidBatches()
    {
        const Schema schema{{"s"}, {"d", ColumnType::listOf(ColumnType::numeric(5, 2))}};
        BatchBuilder rows(schema);
        for (int i = 0; i < 40; ++i) {
            rows.column(0).appendBytes("text");
            rows.column(1).elements().append(Int128(i * 37 - 500));
            rows.column(1).endList();
            rows.endRow(1);
        }
        const Batch batch = rows.finish();
        const Format *avro = must(fileFormats().find("avro"));
        QRandomGenerator random(9);
        for (const char *codec : {"none", "deflate", "snappy", "zstd"}) {
            const auto sink = must(checked(arrow::io::BufferOutputStream::Create()));
            const auto appender = must(avro->openAppender(sink, {schema, {{compressionOption, codec}}}));
            must(appender->append(batch));
            must(appender->close());
            const std::string whole = must(checked(sink->Finish()))->ToString();
            for (int round = 0; round < 1500; ++round) {
                std::string bytes = round % 5 == 1 ? whole.substr(0, random.bounded(int(whole.size()))) : whole;
                if (round % 5 > 1)
                    bytes[random.bounded(int(bytes.size()))] = char(random.bounded(256));
                const Result<Batch> read =
                    avro->openScanner(arrow::io::BufferReader::FromString(bytes), {}, {}).and_then(&Scanner::next);
                QVERIFY(bytes != whole || must(read)->Equals(*batch));
                QVERIFY(!read || !*read || (*read)->ValidateFull().ok());
            }
        }
    }

    void aLogCutAnywhereKeepsOnlyWhatWasCommitted()
    {
        const QString script = "INSERT INTO T VALUES('a','it''s \\u00e9')\n";
        const QString log = "/*C1*/SET AUTOCOMMIT FALSE\nDELETE FROM T WHERE A='a' AND B='it''s \\u00e9'\nINSERT INTO "
                            "T VALUES('a',NULL)\nCOMMIT";
        for (qsizetype length = 0; length <= log.size(); ++length) {
            const QStringList expected{"a", length == log.size() ? QString() : "it's é"};
            QCOMPARE(must(replayHsqldb(script, log.left(length)))["T"], {expected});
        }
        QVERIFY(errorOf(replayHsqldb("INSERT INTO T VALUES('a)\n", {})).contains("Line 1"));
    }
};

LH_REGISTER_TEST(FormatsTest);

} // namespace lakehand

#include "FormatsTest.moc"
