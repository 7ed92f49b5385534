#include "storage/datasets/FileOrder.h"

#include "storage/datasets/PartNumber.h"

namespace lakehand::fileOrder {

namespace {

constexpr auto unorderedNote = "unordered-through";

int numberOfPiece(const Fragment &piece)
{
    return partNumberOf(piece.uri.name());
}

} // namespace

Result<QList<Entry>> of(const Tablespace &space, const Uri &table, const QList<Fragment> &pieces)
{
    const bool isFolder = space.files() && !std::ranges::contains(pieces, table, &Fragment::uri);
    const QByteArray note = isFolder ? LH_TRY(space.note(table, unorderedNote)) : QByteArray();
    QHash<int, int> filesByNumber;
    QSet<QString> writes;
    for (const Fragment &piece : pieces) {
        ++filesByNumber[numberOfPiece(piece)];
        // Spark numbers each write's files from 0, and puts the write's id after the number.
        static const QRegularExpression ofSpark(R"(\Apart-\d+-([0-9a-f]{8}-[0-9a-f]{4}))");
        if (const QRegularExpressionMatch match = ofSpark.match(piece.uri.name()); match.hasMatch())
            writes << match.captured(1);
    }

    QList<Entry> entries;
    for (const Fragment &piece : pieces) {
        const int number = numberOfPiece(piece);
        if (!space.files() || (number >= 0 && writes.size() > 1) || (!note.isEmpty() && number <= note.toInt()))
            entries.append({piece, -1});
        else if (number >= 0 && filesByNumber.value(number) > 1)
            entries.append({piece, number});
        else
            entries.append({piece});
    }
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) { return numberOfPiece(entry.piece); });
    return entries;
}

Result<bool> isAsListed(const Tablespace &space, const Uri &table, const QList<Fragment> &pieces)
{
    const QList<Entry> entries = LH_TRY(of(space, table, pieces));
    return std::ranges::is_sorted(pieces, {}, numberOfPiece)
        && std::ranges::none_of(entries, [](const Entry &entry) { return entry.tie.has_value(); });
}

Result<> stageLoss(const Commit &commit, const QList<DataFile> &written)
{
    int greatest = -1;
    for (const DataFile &file : written)
        greatest = std::max(greatest, partNumberOf(file.path));
    if (greatest < 0)
        return {};
    return commit.space().stageNote(commit.staging(), unorderedNote, QByteArray::number(greatest));
}

} // namespace lakehand::fileOrder
