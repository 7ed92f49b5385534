#pragma once

#include "ui/common/FormPage.h"

namespace lakehand {

class TablespaceEditor : public FormPage
{
    Q_OBJECT

public:
    TablespaceEditor(LakeSession &session, const QString &name);

protected:
    Load writer() override;
};

} // namespace lakehand
