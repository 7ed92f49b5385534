#pragma once

#include "models/LakeSession.h"
#include "models/ObjectRef.h"

namespace lakehand {

/// The actions on a lake's objects that need a question rather than a page.
class ObjectActions : public QObject
{
    Q_OBJECT

public:
    ObjectActions(LakeSession &session, QWidget *window);

    void createNamespace();
    /// Says what will be lost, and asks.
    void remove(const ObjectRef &object);

Q_SIGNALS:
    void removed(const lakehand::ObjectRef &object);

private:
    using Change = std::function<Result<>(const Lake &, const Task &)>;

    void confirmRemoval(const ObjectRef &object, const QString &question, const Change &change);
    void dropDataset(const ObjectRef &object);

    LakeSession &m_session;
    QWidget *m_window;
};

} // namespace lakehand
