#include "storage/store/Migration.h"

namespace lakehand {

namespace {

constexpr auto rootTable = "lakehand_root";
constexpr auto versionProperty = "storage.version";
constexpr QLatin1StringView tablePrefix("table.");

Result<> createTextIndex(Session &session, const QString &name)
{
    const QStringList statements = session.isPostgres()
        ? QStringList{"CREATE TABLE %1 (rowid BIGINT PRIMARY KEY, words tsvector NOT NULL)",
                      "CREATE INDEX %1_i0 ON %1 USING GIN (words)"}
        : QStringList{"CREATE VIRTUAL TABLE %1 USING fts5(words, content='', contentless_delete=1, tokenize='ascii')"};
    for (const QString &statement : statements)
        LH_TRY(session.execute(statement.arg(name)));
    return {};
}

Result<> createTable(Session &session, const QString &name, const TableChange &change)
{
    if (change.isTextIndex)
        return createTextIndex(session, name);
    // Text must sort by its bytes, as it does in SQLite.
    const QString columns =
        session.isPostgres() ? QString(change.columns).replace(" TEXT", R"( TEXT COLLATE "C")") : change.columns;
    LH_TRY(session.execute(QString("CREATE TABLE %1 (%2)").arg(name, columns)));
    if (!change.rows.isEmpty())
        LH_TRY(session.execute(QString("INSERT INTO %1 %2").arg(name, change.rows)));
    for (qsizetype i = 0; i < change.indexes.size(); ++i)
        LH_TRY(session.execute(QString("CREATE INDEX %1_i%2 ON %1 (%3)").arg(name).arg(i).arg(change.indexes[i])));
    return {};
}

} // namespace

Result<StoreLayout> loadLayout(Session &session)
{
    StoreLayout layout{.tables = {{"root", rootTable}}};
    session.setTables(layout.tables);
    if (!LH_TRY(session.hasTable(rootTable)))
        return layout;

    const QStringList versions = LH_TRY(
        session.queryTexts("SELECT value FROM {root} WHERE version IS NULL AND property = ?", {versionProperty}));
    layout.version = versions.value(0).toInt();
    if (versions.size() != 1 || layout.version < 1)
        return fail(ErrorKind::BadData, Tr::tr("The store is damaged: its root table does not name one version."));

    for (const StoreRow &row :
         LH_TRY(session.query("SELECT property, value FROM {root} WHERE version = ?", {layout.version}))) {
        if (const QString property = row[0].toString(); property.startsWith(tablePrefix))
            layout.tables.insert(property.mid(tablePrefix.size()), row[1].toString());
    }
    session.setTables(layout.tables);
    return layout;
}

Result<> applyMigration(Session &session, const Migration &migration)
{
    StoreLayout layout = LH_TRY(loadLayout(session));
    if (layout.version == 0) {
        LH_TRY(session.execute("CREATE TABLE {root} (version INTEGER, property TEXT NOT NULL, value TEXT NOT NULL, "
                               "UNIQUE (version, property))"));
        LH_TRY(session.execute("INSERT INTO {root} VALUES (NULL, ?, '0')", {versionProperty}));
    }

    const int version = layout.version + 1;
    for (const TableChange &change : migration.tables) {
        const QString name = QString("lakehand_%1_v%2").arg(change.role).arg(version);
        LH_TRY(createTable(session, name, change));
        layout.tables.insert(change.role, name);
    }
    layout.tables.remove("root");
    for (const auto &[role, name] : layout.tables.asKeyValueRange())
        LH_TRY(session.execute("INSERT INTO {root} VALUES (?, ?, ?)", {version, QString(tablePrefix + role), name}));

    // Last, so that the version never runs ahead of its tables.
    LH_TRY(session.execute("UPDATE {root} SET value = ? WHERE version IS NULL AND property = ?",
                           {QString::number(version), versionProperty}));
    return {};
}

} // namespace lakehand
