#include "ui/main/ObjectActions.h"

#include "ui/common/Dialogs.h"

namespace lakehand {

ObjectActions::ObjectActions(LakeSession &session, QWidget *window)
    : m_session(session)
    , m_window(window)
{}

void ObjectActions::createNamespace()
{
    askForText(
        m_window, Tr::tr("New Namespace"), Tr::tr("Name"), QLineEdit::Normal,
        [this](const std::optional<QString> &name) {
            if (!name)
                return;
            m_session.change(
                this,
                [name = name->trimmed()](const Lake &lake, const Task &) { return lake.admin().createNamespace(name); },
                [this](const Result<> &created) {
                    if (!created)
                        showError(m_window, created.error());
                });
        });
}

void ObjectActions::remove(const ObjectRef &object)
{
    const QString name = object.name;
    switch (object.kind) {
    case ObjectRef::Kind::Job:
        confirmRemoval(object, Tr::tr("Delete the job \"%1\"? Its dataset stays.").arg(name),
                       [name](const Lake &lake, const Task &) { return lake.jobs().remove(name); });
        break;
    case ObjectRef::Kind::Namespace:
        confirmRemoval(object, Tr::tr("Delete the namespace \"%1\"?").arg(name),
                       [name](const Lake &lake, const Task &) { return lake.admin().dropNamespace(name); });
        break;
    case ObjectRef::Kind::Tablespace:
        confirmRemoval(object, Tr::tr("Delete the tablespace \"%1\"? Its folder stays.").arg(name),
                       [name](const Lake &lake, const Task &) { return lake.spaces().remove(name); });
        break;
    case ObjectRef::Kind::Catalog:
        confirmRemoval(object, Tr::tr("Delete the catalog \"%1\"? The tables in it stay.").arg(name),
                       [name](const Lake &lake, const Task &) { return lake.catalogs().remove(name); });
        break;
    case ObjectRef::Kind::Connection:
        confirmRemoval(object, Tr::tr("Delete the connection \"%1\"?").arg(name),
                       [name](const Lake &lake, const Task &) { return lake.connections().remove(name); });
        break;
    case ObjectRef::Kind::Dataset:
        dropDataset(object);
        break;
    default:
        break;
    }
}

void ObjectActions::dropDataset(const ObjectRef &object)
{
    m_session.start(
        this,
        [object](const Lake &lake, const Task &) -> Result<DropPlan> {
            return lake.admin().planDrop(LH_TRY(DatasetName::parse(object.name)), false);
        },
        [this, object](const Result<DropPlan> &plan) {
            if (!plan) {
                showError(m_window, plan.error());
                return;
            }
            confirmRemoval(object, plan->describe(), [plan = *plan](const Lake &lake, const Task &task) {
                return lake.admin().drop(plan, task);
            });
        });
}

void ObjectActions::confirmRemoval(const ObjectRef &object, const QString &question, const Change &change)
{
    confirm(m_window, question, Tr::tr("Delete"), [this, object, change] {
        m_session.change(this, change, [this, object](const Result<> &done) {
            if (done)
                Q_EMIT removed(object);
            else
                showError(m_window, done.error());
        });
    });
}

} // namespace lakehand
