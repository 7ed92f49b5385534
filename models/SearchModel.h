#pragma once

#include "models/LakeSession.h"
#include "models/ObjectRef.h"
#include "models/TreeModel.h"

namespace lakehand {

/// What matches a query, best first. The newest query wins.
class SearchModel : public TreeModel
{
    Q_OBJECT

public:
    explicit SearchModel(LakeSession &session, QObject *parent = nullptr);

    void setQuery(const QString &query);
    /// Of no kind, if the entity has no page.
    ObjectRef objectAt(const QModelIndex &index) const;

Q_SIGNALS:
    void finished(const lakehand::Result<qint64> &total);

private:
    QString m_query;
    QList<SearchHit> m_hits;
    Request m_request;
};

} // namespace lakehand
