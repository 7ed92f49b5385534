#pragma once

#include "models/FilesModel.h"
#include "models/MetadataModel.h"
#include "models/RowsModel.h"
#include "models/SchemaModel.h"
#include "ui/common/Page.h"
#include "ui/common/ViewStack.h"

class QTabWidget;

namespace lakehand {

class DatasetPage : public Page
{
    Q_OBJECT

public:
    DatasetPage(LakeSession &session, const DatasetName &name);

    QUndoStack *undoStack() override { return &m_metadata.undoStack(); }
    void openSyncDialog();

private:
    void reload();
    void showDataset(const Dataset &dataset);
    QString sourceJob() const;

    DatasetName m_name;
    qint64 m_shownUpdate = -1;
    MetadataModel m_metadata;
    RowsModel m_rows;
    SchemaModel m_schema;
    FilesModel m_files;
    TextLabel *m_summary;
    ViewStack *m_rowsStack;
    QTabWidget *m_tabs;
    Request m_datasetRequest;
    Request m_rowsRequest;
    Request m_filesRequest;
};

} // namespace lakehand
