#include "models/NavigatorModel.h"

#include "storage/core/Text.h"

namespace lakehand {

namespace {

using Kind = ObjectRef::Kind;

TreeRow objectRow(const ObjectRef &object, const QString &text, const QString &toolTip = {})
{
    return {object.toKey(), {text}, object.iconName(), Tone::Normal, toolTip};
}

TreeRow headingRow(Kind kind, const QString &title, QList<TreeRow> children, const QString &ifEmpty = {})
{
    if (children.isEmpty() && !ifEmpty.isEmpty())
        children.append({ObjectRef{kind}.toKey(), {ifEmpty}, "plus", Tone::Muted});
    return {.key = ObjectRef{Kind::None, title}.toKey(), .texts = {title}, .isHeading = true, .children = children};
}

Result<QList<TreeRow>> namespaceRows(const Admin &admin)
{
    QMap<QString, QList<TreeRow>> datasets;
    for (const Dataset &dataset : LH_TRY(admin.datasets())) {
        datasets[dataset.name.space] << objectRow(
            {Kind::Dataset, dataset.name.toString()}, dataset.name.name,
            Tr::tr("%1, %2").arg(formatRows(dataset.rowCount), formatBytes(dataset.size)));
    }
    QList<TreeRow> rows;
    for (const QString &name : LH_TRY(admin.namespaces())) {
        rows << objectRow({Kind::Namespace, name}, name);
        rows.last().children = datasets.value(name);
    }
    return rows;
}

Result<QList<TreeRow>> navigatorRows(const Lake &lake, const Task & /*task*/)
{
    QList<TreeRow> jobs;
    QHash<QString, QString> nextRuns;
    for (const Schedule &schedule : LH_TRY(lake.schedules().list()))
        nextRuns[schedule.name] = schedule.describeNext();
    const auto runnableRow = [&](Kind kind, const QString &name) {
        TreeRow row = objectRow({kind, name}, name, nextRuns.value(name));
        row.iconName = nextRuns.contains(name) ? "schedule" : row.iconName;
        return row;
    };
    for (const QString &name : LH_TRY(lake.jobs().list()))
        jobs << runnableRow(Kind::Job, name);
    QList<TreeRow> workflows;
    for (const Workflow &workflow : LH_TRY(lake.workflows().list()))
        workflows << runnableRow(Kind::Workflow, workflow.name);
    const QList<TreeRow> namespaces = LH_TRY(namespaceRows(lake.admin()));
    QList<TreeRow> spaces;
    for (const TablespaceSpec &space : LH_TRY(lake.spaces().list()))
        spaces << objectRow({Kind::Tablespace, space.name}, space.name, space.uri.toDisplayString());
    QList<TreeRow> catalogs;
    for (const CatalogSpec &catalog : LH_TRY(lake.catalogs().list()))
        catalogs << objectRow({Kind::Catalog, catalog.name}, catalog.name);

    QList<TreeRow> connections;
    for (const QString &name : LH_TRY(lake.connections().list()).keys())
        connections << objectRow({Kind::Connection, name}, name);

    return QList<TreeRow>{objectRow({Kind::Search}, Tr::tr("Search")),
                          objectRow({Kind::Store}, Tr::tr("Store")),
                          headingRow(Kind::Job, Tr::tr("Jobs"), jobs, Tr::tr("New job…")),
                          headingRow(Kind::Workflow, Tr::tr("Workflows"), workflows, Tr::tr("New workflow…")),
                          headingRow(Kind::Dataset, Tr::tr("Datasets"), namespaces),
                          headingRow(Kind::Tablespace, Tr::tr("Tablespaces"), spaces),
                          headingRow(Kind::Connection, Tr::tr("Connections"), connections, Tr::tr("Add a connection…")),
                          headingRow(Kind::Catalog, Tr::tr("Catalogs"), catalogs, Tr::tr("Add a catalog…"))};
}

} // namespace

NavigatorModel::NavigatorModel(LakeSession &session, QObject *parent)
    : TreeModel({Tr::tr("Name")}, {}, parent)
    , m_session(session)
    , m_request(session)
{
    connect(&session, &LakeSession::changed, this, &NavigatorModel::reload);
    connect(&session, &LakeSession::polled, this, [this] {
        if (!m_request.isRunning())
            reload();
    });
    reload();
}

void NavigatorModel::reload()
{
    m_request.start(navigatorRows, [this](const Result<QList<TreeRow>> &rows) {
        if (rows)
            setRows(*rows);
        else
            Q_EMIT m_session.noticed(rows.error().message);
    });
}

} // namespace lakehand
