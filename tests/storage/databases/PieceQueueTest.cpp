#include "storage/databases/PieceScanner.h"
#include "tests/support/Testing.h"

namespace lakehand {

class PieceQueueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aQuickReaderTakesOverFromTheEndOfTheLongestStretch()
    {
        PieceQueue queue(QString("a b c d e f g h i").split(' '), 3);
        QCOMPARE(queue.take(1), "d");
        QCOMPARE(queue.take(1), "e");
        QStringList taken;
        while (const std::optional<QString> piece = queue.take(0))
            taken << *piece;
        QCOMPARE(taken.join(' '), "a b c i f h");
        QCOMPARE(queue.take(1), std::nullopt);
        QCOMPARE(queue.take(2), "g");
        QCOMPARE(queue.take(2), std::nullopt);
    }
};

LH_REGISTER_TEST(PieceQueueTest);

} // namespace lakehand

#include "PieceQueueTest.moc"
