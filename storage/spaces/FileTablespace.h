#pragma once

#include "storage/formats/Format.h"
#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// A tablespace in which a table is a folder of files, with Hive's `key=value` folders for partitions.
class FileTablespace : public Tablespace
{
public:
    using Tablespace::Tablespace;

    Result<std::unique_ptr<Scanner>> scan(const TableLayout &layout, const Fragment &fragment,
                                          const Task &task) const override;
    Result<QString> formatOf(const Fragment &fragment) const override;
    Result<std::optional<QByteArray>> readNote(const Uri &table, const QString &name) const override;
    Result<std::unique_ptr<TableAppender>> append(const Staging &staging, const TableLayout &layout,
                                                  const AppendSlot &slot) const override;
    Result<> stageNote(const Staging &staging, const QString &name, const QByteArray &bytes) const override;

    virtual Result<InputFile> openInput(const Uri &file) const = 0;
    /// Makes a file, and the folders above it, that commit() will publish at `path` under the table.
    virtual Result<OutputFile> openStaged(const Staging &staging, const QString &path) const = 0;

protected:
    /// Hive and Spark pass over these, and so do we.
    static bool isHidden(const QString &name) { return name.startsWith('.') || name.startsWith('_'); }
};

} // namespace lakehand
