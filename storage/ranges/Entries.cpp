#include "storage/ranges/Entries.h"

#include <queue>

namespace lakehand {

QByteArray encode(std::span<const Entry> entries)
{
    constexpr qsizetype longestEntry = 20;
    QByteArray bytes(qsizetype(entries.size()) * longestEntry, Qt::Uninitialized);
    char *at = bytes.data();
    const auto write = [&](qint64 number, qint64 before) {
        const quint64 step = quint64(number) - quint64(before);
        quint64 bits = step << 1 ^ -(step >> 63);
        for (; bits > 0x7F; bits >>= 7)
            *at++ = char(bits | 0x80);
        *at++ = char(bits);
    };
    Entry before;
    for (const Entry &entry : entries) {
        write(entry.place, before.place);
        write(entry.id, before.id);
        before = entry;
    }
    bytes.truncate(at - bytes.constData());
    return bytes;
}

Entries decode(QByteArrayView bytes)
{
    const char *at = bytes.begin();
    const auto advance = [&](qint64 &number) {
        quint64 bits = 0;
        for (int shift = 0; shift < 64 && at != bytes.end(); shift += 7) {
            bits |= quint64(*at & 0x7F) << shift;
            if ((*at++ & 0x80) == 0) {
                number = qint64(quint64(number) + (bits >> 1 ^ -(bits & 1)));
                return true;
            }
        }
        return false;
    };
    Entries entries;
    for (Entry entry; advance(entry.place) && advance(entry.id);)
        entries.push_back(entry);
    return entries;
}

std::unexpected<Error> BlockFile::failure() const
{
    return fail(ErrorKind::Failed,
                Tr::tr("Cannot use a temporary file in %1: %2").arg(QDir::tempPath(), m_file.errorString()));
}

Result<BlockFile::Block> BlockFile::add(const QByteArray &bytes)
{
    if (!m_file.isOpen() && !m_file.open())
        return failure();
    const Block block{m_file.size(), bytes.size()};
    if (!m_file.seek(block.offset) || m_file.write(bytes) != bytes.size() || !m_file.flush())
        return failure();
    return block;
}

Result<QByteArray> BlockFile::read(const Block &block)
{
    QByteArray bytes = m_file.seek(block.offset) ? m_file.read(block.size) : QByteArray();
    if (bytes.size() != block.size)
        return failure();
    return bytes;
}

Result<> EntrySorter::add(std::span<const Entry> entries)
{
    m_held.insert(m_held.end(), entries.begin(), entries.end());
    return m_held.size() < entriesAtOnce ? Result<>() : spill();
}

Result<> EntrySorter::spill()
{
    constexpr qsizetype blockEntries = 4096;
    std::ranges::sort(m_held);
    QList<BlockFile::Block> &run = m_runs.emplace_back();
    for (const auto block : m_held | std::views::chunk(blockEntries))
        run << LH_TRY(m_file.add(encode(block)));
    m_held.clear();
    return {};
}

Result<> EntrySorter::drain(const std::function<Result<>(const Entry &)> &visit)
{
    // Each run's next entries, last first. What is held is one more run.
    std::vector<Entries> heads(m_runs.size());
    std::ranges::sort(m_held, std::greater());
    heads.push_back(std::exchange(m_held, {}));
    m_runs.emplace_back();

    using Next = std::pair<Entry, size_t>;
    std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
    const auto offerNext = [&](size_t run) -> Result<> {
        Entries &head = heads[run];
        if (head.empty() && !m_runs[run].isEmpty()) {
            head = decode(LH_TRY(m_file.read(m_runs[run].takeFirst())));
            std::ranges::reverse(head);
        }
        if (!head.empty()) {
            queue.emplace(head.back(), run);
            head.pop_back();
        }
        return {};
    };
    for (size_t run = 0; run < heads.size(); ++run)
        LH_TRY(offerNext(run));
    while (!queue.empty()) {
        const auto [entry, run] = queue.top();
        queue.pop();
        LH_TRY(visit(entry));
        LH_TRY(offerNext(run));
    }
    m_runs.clear();
    return {};
}

Result<> EntrySorter::drainInParts(const std::function<Result<>(Entries)> &visit)
{
    Entries part;
    LH_TRY(drain([&](const Entry &entry) {
        part.push_back(entry);
        return part.size() < entriesAtOnce ? Result<>() : visit(std::exchange(part, {}));
    }));
    return part.empty() ? Result<>() : visit(std::move(part));
}

} // namespace lakehand
