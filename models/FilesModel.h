#pragma once

#include "models/TreeModel.h"
#include "storage/spaces/TableLayout.h"

namespace lakehand {

class FilesModel : public TreeModel
{
public:
    explicit FilesModel(QObject *parent = nullptr);

    void setFiles(const QList<DataFile> &files);
};

} // namespace lakehand
