#pragma once

#include "ui/common/FormPage.h"

namespace lakehand {

class TablespaceEditor : public FormPage
{
    Q_OBJECT

public:
    TablespaceEditor(LakeSession &session, const QString &name);

protected:
    QList<Problem> problems() const override;
    Load writer() override;

private:
    void followLocation(const QString &location);
    void showExample();
};

} // namespace lakehand
