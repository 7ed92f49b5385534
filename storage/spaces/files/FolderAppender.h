#pragma once

#include "storage/spaces/files/FileTablespace.h"
#include "storage/spaces/files/PartitionSorter.h"
#include "storage/spaces/files/RowSpill.h"

#include <list>

namespace lakehand {

/// Writes one writer's share of a table: sorts rows into partition folders, within a bound on memory and open files.
/// Rows that are scattered over many partitions wait in a temporary file, so that they do not end up in many small
/// ones.
class FolderAppender : public TableAppender
{
public:
    FolderAppender(const FileTablespace &space, const Format &format, const Staging &staging, const TableLayout &layout,
                   const AppendSlot &slot);

    Result<> append(const Batch &batch) override;
    Result<> flush() override;
    Result<> close() override;
    QList<DataFile> files() const override { return m_files; }
    OptionValues findings() const override { return m_findings; }

private:
    struct OpenFile
    {
        QString folder;
        DataFile file;
        OutputFile stream;
        std::unique_ptr<Appender> appender;
    };

    enum class Scattered { Spill, Write };

    Result<> hold(const Batch &batch, Scattered scattered);
    Result<> releaseHeldRows(Scattered scattered);
    Result<> spill(const Batch &batch, const PartitionSorter::Groups &groups);
    Result<> writeSpilledRows();
    Result<> closeFiles();
    Result<> write(const QString &folder, const Batch &batch);
    Result<> makeCurrent(const QString &folder);
    Result<> closeFile(std::list<OpenFile>::iterator file);
    Result<> explained(const Result<> &result) const;

    const FileTablespace &m_space;
    const Format &m_format;
    const Staging m_staging;
    const TableLayout m_layout;
    const AppendSlot m_slot;
    const size_t m_maxOpenFiles;
    const size_t m_partitionsAtOnce;
    PartitionSorter m_sorter;
    RowSpill m_spill;
    std::vector<Batch> m_held;
    qint64 m_heldBytes = 0;
    std::list<OpenFile> m_open;    ///< The one last written is first.
    QHash<QString, int> m_filesIn; ///< By folder.
    QList<DataFile> m_files;
    OptionValues m_findings;
};

} // namespace lakehand
