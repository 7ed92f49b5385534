#include "storage/sync/hive/HiveEntry.h"

#include "storage/core/Json.h"
#include "storage/core/Text.h"
#include "storage/records/TypeNames.h"
#include "storage/sync/hive/EngineEntries.h"

namespace lakehand {

namespace {

QList<CatalogColumn> hiveColumns(const Schema &schema, QStringList &warnings)
{
    constexpr qsizetype commentLimit = 256;
    QList<CatalogColumn> columns;
    for (const Column &column : schema) {
        if (column.comment.size() > commentLimit)
            warnings << Tr::tr("The comment on \"%1\" is cut to Hive's limit of 256 characters.").arg(column.name);
        columns.append({column.name.toLower(), hiveTypeName(column.type), elide(column.comment, commentLimit)});
    }
    return columns;
}

/// Hive has one timestamp type, which Spark shifts by its session's zone. Given its own schema, Spark does not.
void addSparkParameters(CatalogTable &entry, const TableLayout &layout)
{
    constexpr qsizetype partLength = 4000;
    const QString prefix = sparkSchemaParameter;
    entry.parameters["spark.sql.sources.provider"] = layout.format;
    entry.serdeParameters["path"] = layout.location.toString();

    // Escaped, so that no part ends inside a character and a metastore on a Latin-1 database keeps it whole.
    QString schema;
    for (const QChar character : toJsonText(sparkSchema(layout.dataColumns() + layout.partitionColumns())))
        schema += character.unicode() < 0x80 ? QString(character) : QString::asprintf(R"(\u%04x)", character.unicode());
    int parts = 0;
    for (qsizetype start = 0; start < schema.size(); start += partLength)
        entry.parameters[prefix + QString(".part.%1").arg(parts++)] = schema.mid(start, partLength);
    entry.parameters[prefix + ".numParts"] = QString::number(parts);

    if (layout.partitionBy.isEmpty())
        return;
    entry.parameters["spark.sql.partitionProvider"] = "catalog";
    entry.parameters[prefix + ".numPartCols"] = QString::number(layout.partitionBy.size());
    for (qsizetype i = 0; i < layout.partitionBy.size(); ++i)
        entry.parameters[prefix + QString(".partCol.%1").arg(i)] = layout.partitionBy[i];
}

bool hiveCanConvert(const QString &fromType, const QString &toType)
{
    static const QStringList numbers{"tinyint", "smallint", "int", "bigint", "decimal", "float", "double"};
    static const QStringList texts{"string", "varchar", "char"};
    const QString from = fromType.section('(', 0, 0);
    const QString to = toType.section('(', 0, 0);
    if (fromType == toType)
        return true;
    if (texts.contains(to))
        return texts.contains(from) || numbers.contains(from) || from == "date" || from == "timestamp";
    return numbers.contains(from) && numbers.indexOf(from) <= numbers.indexOf(to);
}

} // namespace

Result<CatalogTable> hiveEntryFor(const TableDescription &table, QStringList &warnings)
{
    TableLayout layout = table.layout;
    layout.schema = table.metaColumns + layout.schema;
    const QStringList names = namesOf(layout.schema);
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (const qsizetype first = names.indexOf(names[i], 0, Qt::CaseInsensitive); first != i) {
            return fail(ErrorKind::Unsupported,
                        Tr::tr("Hive cannot tell the columns \"%1\" and \"%2\" apart. Rename one "
                               "with --query, or leave it out with --columns.")
                            .arg(names[first], names[i]));
        }
    }

    CatalogTable entry;
    entry.columns = hiveColumns(layout.dataColumns(), warnings);
    entry.partitionKeys = hiveColumns(layout.partitionColumns(), warnings);
    entry.location = layout.location;
    const Format *format = LH_TRY(fileFormats().find(table.isPlain() ? layout.format : table.fileFormat));
    entry.storage = format->hiveStorage();
    entry.serdeParameters = LH_TRY(format->serdeParameters({layout.dataColumns(), layout.formatOptions}, warnings));
    entry.parameters["EXTERNAL"] = "TRUE";
    if (entry.serdeParameters.contains(headerLinesParameter))
        entry.parameters[headerLinesParameter] = entry.serdeParameters[headerLinesParameter];
    // Spark reads the other formats through Hive's classes.
    if (layout.format == "parquet" || layout.format == "csv" || layout.format == "hudi" || layout.format == "delta")
        addSparkParameters(entry, layout);
    for (const Partition &partition : table.partitions)
        entry.partitions.append({partition.values, layout.location / partition.path});
    if (!table.isPlain())
        LH_TRY(addEngineSettings(entry, table));
    return entry;
}

Result<> checkHiveCanAlter(const CatalogTable &from, const CatalogTable &to)
{
    if (from.storage != to.storage)
        return fail(ErrorKind::Conflict, Tr::tr("It describes files of another format."));
    for (const auto &[before, after] : std::views::zip(from.columns, to.columns)) {
        if (!hiveCanConvert(before.type, after.type)) {
            return fail(ErrorKind::Conflict,
                        Tr::tr(R"x(Hive will not change the column "%1" (%2) into "%3" (%4).)x")
                            .arg(before.name, before.type, after.name, after.type));
        }
    }
    return {};
}

} // namespace lakehand
