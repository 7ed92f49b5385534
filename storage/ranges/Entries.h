#pragma once

#include "storage/core/Result.h"

#include <QTemporaryFile>

#include <functional>
#include <span>
#include <vector>

namespace lakehand {

/// A row as ranges know it: where it lies on the axis, and a hash of what identifies it.
struct Entry
{
    qint64 place = 0;
    qint64 id = 0;

    auto operator<=>(const Entry &) const = default;
};

using Entries = std::vector<Entry>;

/// The most entries that a step of work holds in memory.
constexpr size_t entriesAtOnce = 1 << 20;

/// The stored form: each number as its difference from the entry before, in a zigzag varint.
QByteArray encode(std::span<const Entry> entries);
/// Stops at the first entry that is cut short.
Entries decode(QByteArrayView bytes);

/// Keeps blocks of bytes out of memory until they are needed.
class BlockFile
{
public:
    struct Block
    {
        qint64 offset = 0;
        qint64 size = 0;
    };

    Result<Block> add(const QByteArray &bytes);
    Result<QByteArray> read(const Block &block);

private:
    std::unexpected<Error> failure() const;

    QTemporaryFile m_file;
};

/// Sorts any number of entries in bounded memory. One thread uses it at a time.
class EntrySorter
{
public:
    bool isEmpty() const { return m_held.empty() && m_runs.empty(); }
    Result<> add(std::span<const Entry> entries);
    /// Gives every entry in order, and is then empty.
    Result<> drain(const std::function<Result<>(const Entry &)> &visit);
    /// The same, with up to entriesAtOnce at a time.
    Result<> drainInParts(const std::function<Result<>(Entries)> &visit);

private:
    Result<> spill();

    Entries m_held;
    BlockFile m_file;
    std::vector<QList<BlockFile::Block>> m_runs;
};

} // namespace lakehand
