#include "storage/databases/Extract.h"

#include "storage/databases/KeyRanges.h"

namespace lakehand {

namespace {

/// The line break ends any comment that the user's SQL finishes with.
QString parenthesised(const QString &sql)
{
    static const QRegularExpression terminator(R"([;\s]+\z)");
    return '(' + QString(sql).remove(terminator) + "\n)";
}

Result<Relation> relationOf(Connection &connection, const Selection &selection)
{
    if (selection.query.isEmpty())
        return connection.findTable(selection.table, selection.tableSchema);
    // Splits filter the query's result, which is right even if it has a LIMIT or a GROUP BY.
    return Relation{parenthesised(QString(selection.query).replace("$CONDITIONS", "(1 = 1)")) + " AS query"};
}

Result<> requireDistinctNames(const Schema &schema)
{
    const QStringList names = namesOf(schema);
    for (const QString &name : names) {
        if (names.count(name) > 1)
            return fail(ErrorKind::Failed,
                        Tr::tr("Two columns are named \"%1\". Leave one out or rename it.").arg(name));
    }
    if (names.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("The source has no columns."));
    return {};
}

Result<> chooseColumns(const Connection &connection, const Selection &selection, ScanRequest &request)
{
    if (!selection.columns.isEmpty()) {
        const Schema all = request.schema();
        QList<SourceColumn> chosen;
        for (const QString &name : selection.columns)
            chosen << request.columns[LH_TRY(findColumn(all, name))];
        request.columns = chosen;
    }
    LH_TRY(requireDistinctNames(request.schema()));

    for (const auto &[name, type] : selection.types.asKeyValueRange()) {
        SourceColumn &source = request.columns[LH_TRY(findColumn(request.schema(), name))];
        if (source.column.type == type)
            continue;
        source.column.type = type;
        source.expression = connection.asText(source.column.name);
        source.isParsed = true;
    }
    return {};
}

} // namespace

Result<Extract> Extract::prepare(const DatabaseUrl &url, const Selection &selection, const Task &task)
{
    Extract extract;
    extract.m_url = url;
    extract.m_connection = LH_TRY(connectTo(url, task));
    Connection &connection = *extract.m_connection;
    ScanRequest &request = extract.m_request;

    LH_TRY(connection.beginSnapshot());
    request.relation = LH_TRY(relationOf(connection, selection));
    request.columns = LH_TRY(connection.describe(request.relation));
    extract.m_sourceSchema = request.schema();
    LH_TRY(chooseColumns(connection, selection, request));
    if (!selection.where.trimmed().isEmpty())
        request.condition = parenthesised(selection.where);
    return extract;
}

Result<RowSample> Extract::sample(qint64 limit, const Task &task)
{
    ScanRequest request = m_request;
    request.limit = limit;
    RowSample sample{schema(), {}};
    LH_TRY(sampleRows(*LH_TRY(m_connection->scan(request, task)), limit, sample, task));
    return sample;
}

Result<int> Extract::split(int readers, const QString &splitBy)
{
    if (const QStringList splits = LH_TRY(findSplits(readers, splitBy)); !splits.isEmpty())
        m_splits = splits;
    return int(m_splits.size());
}

Result<QStringList> Extract::findSplits(int readers, const QString &splitBy)
{
    std::optional<Column> key;
    if (!splitBy.isEmpty()) {
        // A query's author may qualify the column, as in o.id, but we see only its result.
        const bool isQualified = !findColumn(m_sourceSchema, splitBy) && splitBy.contains('.');
        key = m_sourceSchema[LH_TRY(findColumn(m_sourceSchema, isQualified ? splitBy.section('.', -1) : splitBy))];
    }
    if (readers == 1)
        return QStringList();
    m_snapshot = LH_TRY(m_connection->exportSnapshot());
    if (m_snapshot.isEmpty())
        return QStringList();
    if (key)
        return splitByKey(*m_connection, m_request, *key, readers);

    const QStringList splits = LH_TRY(m_connection->splitByStorage(m_request.relation, readers));
    m_wantsKey = splits.isEmpty();
    return splits;
}

Result<> Extract::read(const Reader &reader, const Task &task)
{
    LH_TRY(runInParallel(int(m_splits.size()), task, [&](int split, const Task &worker) -> Result<> {
        std::unique_ptr<Connection> own;
        if (split > 0) {
            own = LH_TRY(connectTo(m_url, {.stop = worker.stop}));
            LH_TRY(own->joinSnapshot(m_snapshot));
        }
        ScanRequest request = m_request;
        if (const QString range = m_splits.at(split); !range.isEmpty())
            request.condition = request.condition.isEmpty() ? range : request.condition + " AND " + range;
        const std::unique_ptr<Scanner> rows = LH_TRY((own ? own : m_connection)->scan(request, worker));
        return reader(split, *rows, worker);
    }));
    if (m_wantsKey)
        task.notice(Tr::tr("This source was read with one connection. To use more, name a column with --split-by."));
    return {};
}

} // namespace lakehand
