#include "models/FilesModel.h"

#include "storage/core/Text.h"

namespace lakehand {

FilesModel::FilesModel(QObject *parent)
    : TreeModel({Tr::tr("File"), Tr::tr("Rows"), Tr::tr("Size"), QString()}, {1, 2}, parent)
{}

void FilesModel::setFiles(const QList<DataFile> &files)
{
    QList<TreeRow> rows;
    for (const DataFile &file : files)
        rows.append({file.path, {file.path, formatCount(file.rows), formatBytes(file.size)}, "file"});
    setRows(rows);
}

} // namespace lakehand
