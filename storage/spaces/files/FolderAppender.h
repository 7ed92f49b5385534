#pragma once

#include "storage/spaces/files/FileTablespace.h"

#include <list>
#include <map>

namespace lakehand {

/// Writes one writer's share of a table: sorts rows into partition folders, within a bound on memory and open files.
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

    Result<> writeHeldRows();
    Result<std::map<QString, std::vector<int32_t>>> groupByFolder(const Batch &batch) const;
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
    std::vector<Batch> m_held;
    qint64 m_heldBytes = 0;
    std::list<OpenFile> m_open;    ///< The one last written is first.
    QHash<QString, int> m_filesIn; ///< By folder.
    QList<DataFile> m_files;
    OptionValues m_findings;
};

} // namespace lakehand
