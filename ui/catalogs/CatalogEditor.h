#pragma once

#include "ui/common/FormPage.h"

namespace lakehand {

class CatalogEditor : public FormPage
{
    Q_OBJECT

public:
    CatalogEditor(LakeSession &session, const QString &name, const CatalogKind &kind = *catalogKinds().all().front());

protected:
    Load writer() override;

private:
    const CatalogKind &m_kind;
};

} // namespace lakehand
