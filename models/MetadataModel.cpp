#include "models/MetadataModel.h"

namespace lakehand {

namespace {

QList<Mutation> mutationsFor(const EntityId &entity, const Annotations &removed, const Annotations &added)
{
    return {{Mutation::Action::Remove, entity, removed}, {Mutation::Action::Add, entity, added}};
}

} // namespace

/// Touches only what it names, so undoing it keeps what other people have changed since.
class MetadataModel::Edit : public QUndoCommand
{
public:
    Edit(MetadataModel &model, const QString &title, const Annotations &removed, const Annotations &added)
        : QUndoCommand(title)
        , m_model(model)
        , m_removed(removed)
        , m_added(added)
    {}

    void redo() override { m_model.save(m_removed, m_added); }
    void undo() override { m_model.save(m_added, m_removed); }

private:
    MetadataModel &m_model;
    Annotations m_removed;
    Annotations m_added;
};

MetadataModel::MetadataModel(LakeSession &session, const EntityId &entity, QObject *parent)
    : TreeModel({Tr::tr("Property"), Tr::tr("Value")}, {}, parent)
    , m_session(session)
    , m_entity(entity)
    , m_request(session)
{
    connect(&session, &LakeSession::changed, this, &MetadataModel::reload);
    reload();
}

void MetadataModel::addTags(const QStringList &tags)
{
    QStringList fresh = tags;
    fresh.removeIf([&](const QString &tag) { return m_metadata.user.tags.contains(tag); });
    edit(Tr::tr("Add Tag"), {}, {fresh});
}

void MetadataModel::removeTag(const QString &tag)
{
    edit(Tr::tr("Remove Tag"), {{tag}}, {});
}

void MetadataModel::setValue(const QString &key, const QString &value)
{
    Annotations old;
    if (m_metadata.user.properties.contains(key))
        old.properties.insert(key, m_metadata.user.properties[key]);
    edit(Tr::tr("Set Property"), old, {{}, {{key, value}}});
}

void MetadataModel::removeProperty(const QModelIndex &index)
{
    const QString key = index.siblingAtColumn(0).data(Qt::EditRole).toString();
    if (flags(index).testFlag(Qt::ItemIsEditable))
        edit(Tr::tr("Remove Property"), {{}, {{key, m_metadata.user.properties.value(key)}}}, {});
}

bool MetadataModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const QMap<QString, QString> properties = m_metadata.user.properties;
    const QString key = index.siblingAtColumn(0).data(Qt::EditRole).toString();
    const QString text = value.toString();
    if (index.column() == 1)
        setValue(key, text);
    else if (!properties.contains(text))
        edit(Tr::tr("Rename Property"), {{}, {{key, properties[key]}}}, {{}, {{text, properties[key]}}});
    else if (text != key)
        Q_EMIT failed({ErrorKind::Conflict, Tr::tr("There is already a property \"%1\".").arg(text)});
    return true;
}

void MetadataModel::edit(const QString &title, const Annotations &removed, const Annotations &added)
{
    if (const Result<Metadata> valid = mutated({}, {Mutation::Action::Add, m_entity, added}); !valid)
        Q_EMIT failed(valid.error());
    else if (removed != added)
        m_undo.push(new Edit(*this, title, removed, added));
}

void MetadataModel::save(const Annotations &removed, const Annotations &added)
{
    // Shown at once, so that the next edit builds on this one. The reload that follows corrects it if the write fails.
    const QList<Mutation> mutations = mutationsFor(m_entity, removed, added);
    Metadata expected = m_metadata;
    for (const Mutation &mutation : mutations)
        expected = mutated(expected, mutation).value_or(expected);
    m_request.abandon();
    show(expected);

    ++m_unsavedEdits;
    m_session.change(
        this, [mutations](const Lake &lake, const Task &) { return lake.metadata().apply(mutations); },
        [this](const Result<QList<MetadataChange>> &changes) {
            --m_unsavedEdits;
            if (!changes)
                Q_EMIT failed(changes.error());
        });
}

void MetadataModel::reload()
{
    if (m_unsavedEdits > 0)
        return;
    m_request.start([entity = m_entity](const Lake &lake, const Task &) { return lake.metadata().read(entity); },
                    [this](const Result<Metadata> &metadata) {
                        if (metadata)
                            show(*metadata);
                        else
                            Q_EMIT failed(metadata.error());
                    });
}

void MetadataModel::show(const Metadata &metadata)
{
    if (std::exchange(m_metadata, metadata) == metadata)
        return;
    QList<TreeRow> rows;
    for (const auto &[key, value] : metadata.user.properties.asKeyValueRange())
        rows.append({.key = "user " + key, .texts = {key, value}, .iconName = "edit", .isEditable = true});
    for (const auto &[key, value] : metadata.system.properties.asKeyValueRange()) {
        if (key != SystemKey::schema)
            rows.append({"system " + key, {key, value}, "lock", Tone::Muted, Tr::tr("Recorded by Lakehand")});
    }
    setRows(rows);
    Q_EMIT metadataChanged();
}

} // namespace lakehand
