#pragma once

#include "models/ObjectRef.h"
#include "models/RunsModel.h"
#include "ui/common/ViewStack.h"

#include <QDockWidget>

class QPlainTextEdit;

namespace lakehand {

class RunsDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit RunsDock(RunsModel &runs);

Q_SIGNALS:
    void openRequested(const lakehand::ObjectRef &object);

private:
    Run currentRun() const;
    void runAgain();
    void showCurrent();

    RunsModel &m_runs;
    QTreeView *m_view;
    QPlainTextEdit *m_details;
    QPushButton *m_cancel;
    QPushButton *m_again;
    QPushButton *m_openDataset;
    ViewStack *m_stack;
};

} // namespace lakehand
