#pragma once

#include "models/LakeSession.h"
#include "models/TreeModel.h"

#include <QUndoStack>

namespace lakehand {

/// One entity's properties as rows, and its tags. Each edit is saved at once, and can be undone.
class MetadataModel : public TreeModel
{
    Q_OBJECT

public:
    MetadataModel(LakeSession &session, const EntityId &entity, QObject *parent = nullptr);

    const Metadata &metadata() const { return m_metadata; }
    QUndoStack &undoStack() { return m_undo; }

    void addTags(const QStringList &tags);
    void removeTag(const QString &tag);
    void setValue(const QString &key, const QString &value);
    /// SYSTEM rows cannot be removed, and are passed over.
    void removeProperty(const QModelIndex &index);

    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

Q_SIGNALS:
    void metadataChanged();
    void failed(const lakehand::Error &error);

private:
    class Edit;

    void edit(const QString &title, const Annotations &removed, const Annotations &added);
    void save(const Annotations &removed, const Annotations &added);
    void reload();
    void show(const Metadata &metadata);

    LakeSession &m_session;
    EntityId m_entity;
    Metadata m_metadata;
    Request m_request;
    QUndoStack m_undo;
    int m_unsavedEdits = 0;
};

} // namespace lakehand
