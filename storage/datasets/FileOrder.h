#pragma once

#include "storage/commits/Commit.h"

/// Which of a table's rows were written later. Files are numbered as they are written, whatever their partition, so
/// their numbers say so until a write puts old rows into new files.
namespace lakehand::fileOrder {

struct Entry
{
    Fragment piece{};
    std::optional<int> tie{}; ///< Nothing tells the order of the rows in all the pieces that have the same.
};

/// The oldest first. Files without a number come before the others, as they were given.
Result<QList<Entry>> of(const Tablespace &space, const Uri &table, const QList<Fragment> &pieces);
/// Whether reading the pieces as they are given gives the rows in the order in which they were written.
Result<bool> isAsListed(const Tablespace &space, const Uri &table, const QList<Fragment> &pieces);
/// Notes, as a part of the write, that the rows of its files and of all earlier ones are in no order.
Result<> stageLoss(const Commit &commit, const QList<DataFile> &written);

} // namespace lakehand::fileOrder
