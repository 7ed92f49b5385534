#pragma once

#include "models/LakeSession.h"
#include "models/ObjectRef.h"
#include "models/TreeModel.h"

namespace lakehand {

/// Everything in the lake, by kind. It keeps itself current.
class NavigatorModel : public TreeModel
{
    Q_OBJECT

public:
    explicit NavigatorModel(LakeSession &session, QObject *parent = nullptr);

    static ObjectRef objectAt(const QModelIndex &index) { return ObjectRef::fromKey(index.data(keyRole).toString()); }

private:
    void reload();

    LakeSession &m_session;
    Request m_request;
};

} // namespace lakehand
