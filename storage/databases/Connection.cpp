#include "storage/databases/Connection.h"

#include "storage/core/Text.h"
#include "storage/databases/postgres/PostgresConnection.h"
#include "storage/databases/sqlite/SqliteConnection.h"
#include "storage/records/TypeNames.h"

namespace lakehand {

Schema ScanRequest::schema() const
{
    Schema schema;
    for (const SourceColumn &source : columns)
        schema << source.column;
    return schema;
}

QString ScanRequest::source() const
{
    return " FROM " + relation.sql + (condition.isEmpty() ? QString() : " WHERE " + condition);
}

QString ScanRequest::toSql() const
{
    QStringList expressions;
    for (const SourceColumn &column : columns)
        expressions << column.expression;
    return "SELECT " + expressions.join(", ") + source() + (limit < 0 ? QString() : QString(" LIMIT %1").arg(limit));
}

Error ScanRequest::badValue(qsizetype column, qint64 row, const QString &value,
                            const std::function<Cell(qsizetype)> &textOf) const
{
    const QStringList names = namesOf(schema());
    const auto describeCell = [&](qsizetype index) {
        return names[index] + " = " + elide(textOf(index).value_or("NULL"), 40);
    };
    QStringList key;
    for (const QString &name : relation.keyColumns) {
        if (const qsizetype index = names.indexOf(name); index >= 0 && index != column)
            key << describeCell(index);
    }
    QString where = Tr::tr("the row where %1").arg(key.join(", "));
    if (key.isEmpty())
        where =
            column == 0 ? Tr::tr("row %1").arg(row) : Tr::tr("row %1 (%2)").arg(QString::number(row), describeCell(0));

    const Column &target = columns[column].column;
    const QString remedy = joinList({target.name + (target.type.kind == TypeKind::String ? "=binary" : "=String")});
    return {ErrorKind::BadData,
            Tr::tr("Column \"%1\" of %2 holds %3, which does not fit its type, %4. To keep the column as it is, add "
                   "--map-column-java %5.")
                .arg(target.name, where, elide(value, 60), typeName(target.type), shellQuote(remedy))};
}

Result<QStringList> Connection::queryTexts(const QString &sql)
{
    return query(sql).transform(firstColumn);
}

QStringList Connection::firstColumn(const QList<QList<Cell>> &rows)
{
    QStringList texts;
    for (const QList<Cell> &row : rows)
        texts << row.value(0).value_or(QString());
    return texts;
}

std::unexpected<Error> Connection::noSuchTable(const QString &name)
{
    return fail(ErrorKind::NotFound,
                Tr::tr("There is no table or view \"%1\". `lakehand list-tables` shows them all.").arg(name));
}

QString Connection::quoteName(const QString &name) const
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString Connection::quoteText(const QString &text) const
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

Result<> Connection::joinSnapshot(const QString & /*snapshot*/)
{
    return fail(ErrorKind::Unsupported, Tr::tr("%1 cannot share a snapshot.").arg(serverName()));
}

Result<QStringList> Connection::splitByStorage(const Relation & /*relation*/, int /*count*/)
{
    return QStringList();
}

Registry<DatabaseDriver> &databaseDrivers()
{
    static Registry<DatabaseDriver> drivers(Tr::tr("There is no driver for %1 databases. The drivers are: %2."),
                                            {postgresDriver(), sqliteDriver()});
    return drivers;
}

Result<std::unique_ptr<Connection>> connectTo(const DatabaseUrl &url, const Task &task)
{
    const DatabaseDriver *driver = LH_TRY(databaseDrivers().find(url.scheme));
    return within(Tr::tr("Cannot connect to %1").arg(url.toDisplayString()), driver->connect(url, task));
}

} // namespace lakehand
