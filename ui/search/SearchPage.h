#pragma once

#include "models/SearchModel.h"
#include "ui/common/Page.h"
#include "ui/common/ViewStack.h"

class QLineEdit;

namespace lakehand {

/// Searches as the user types.
class SearchPage : public Page
{
    Q_OBJECT

public:
    explicit SearchPage(LakeSession &session);

private:
    void showTotal(const Result<qint64> &total);
    void open(const QModelIndex &index);

    SearchModel m_results;
    QLineEdit *m_query;
    QTreeView *m_view;
    ViewStack *m_stack;
    TextLabel *m_total;
};

} // namespace lakehand
