#include "storage/jobs/ImportOptions.h"

#include "storage/core/Text.h"
#include "storage/databases/Connection.h"
#include "storage/datasets/Dataset.h"
#include "storage/records/TypeNames.h"
#include "storage/spaces/Tablespace.h"

namespace lakehand {

namespace {

Result<> checkDatabaseUrl(const QString &text)
{
    LH_TRY(databaseDrivers().find(LH_TRY(DatabaseUrl::parse(text)).scheme));
    return {};
}

/// Turns a parser into an option's check.
template <auto parse>
Result<> parses(const QString &text)
{
    LH_TRY(parse(text));
    return {};
}

Options inSection(const QString &section, Options options)
{
    for (Option &option : options)
        option.section = section;
    return options;
}

Options sourceOptions()
{
    return {
        {.key = Key::table,
         .flags = {"--table"},
         .label = Tr::tr("Table"),
         .help = Tr::tr("The table or view to read.")},
        {.key = Key::query,
         .flags = {"--query", "-e"},
         .kind = OptionKind::Sql,
         .label = Tr::tr("Or a query"),
         .help = Tr::tr("A SELECT to read in place of a table. $CONDITIONS is allowed, but not needed.")},
        {.key = Key::where,
         .flags = {"--where"},
         .label = Tr::tr("Only rows where"),
         .help = Tr::tr("An SQL condition that rows must meet."),
         .valueName = "SQL",
         .example = "status <> 'cancelled'"},
    };
}

Options targetOptions()
{
    return {
        {.key = Key::dataset,
         .flags = {"--dataset"},
         .label = Tr::tr("Dataset"),
         .help = Tr::tr("The dataset to write. Without it, the table's name in the default namespace."),
         .valueName = "NAME",
         .example = "namespace.name",
         .check = parses<DatasetName::parse>},
        {.key = Key::tablespace,
         .flags = {"--tablespace"},
         .label = Tr::tr("Tablespace"),
         .help = Tr::tr("Where a new dataset goes. Without it, the default tablespace.")},
        {.key = Key::targetDir,
         .flags = {"--target-dir"},
         .kind = OptionKind::Folder,
         .label = Tr::tr("Or a folder"),
         .help = Tr::tr("A path or URI to write to, in place of a tablespace."),
         .check = checkLocation},
        {.key = Key::format,
         .kind = OptionKind::Choice,
         .label = Tr::tr("Format"),
         .help = Tr::tr("The kind of file to write."),
         .choices = {{"ParquetFile", Tr::tr("Parquet"), "--as-parquetfile"}}},
        {.key = Key::partitionBy,
         .flags = {"--partition-by"},
         .kind = OptionKind::List,
         .label = Tr::tr("Partition by"),
         .help = Tr::tr("Columns whose values become folders.")},
        {.key = Key::replace,
         .flags = {"--delete-target-dir"},
         .kind = OptionKind::Switch,
         .label = Tr::tr("Replace existing data"),
         .help = Tr::tr("Replace whatever is at the target, once the new data is complete.")},
        {.key = Key::syncTo,
         .flags = {"--sync-to"},
         .kind = OptionKind::List,
         .label = Tr::tr("Then sync to"),
         .help = Tr::tr("Catalogs to sync after each run.")},
    };
}

Options columnOptions()
{
    return {
        {.key = Key::columns,
         .flags = {"--columns"},
         .kind = OptionKind::List,
         .label = Tr::tr("Only these columns"),
         .help = Tr::tr("The columns to keep, in order. Put a name that holds a comma in double quotes.")},
        {.key = Key::columnTypes,
         .flags = {"--map-column-java", "--map-column-hive"},
         .kind = OptionKind::List,
         .label = Tr::tr("Type overrides"),
         .help =
             Tr::tr("COLUMN=TYPE pairs. String keeps the source's own text. A value that does not fit fails the run."),
         .example = "price=decimal(12,2),due=String",
         .check = parses<parseColumnTypes>},
    };
}

Options advancedOptions()
{
    return {
        {.key = Key::readers,
         .flags = {"-m", "--num-mappers"},
         .kind = OptionKind::Number,
         .label = Tr::tr("Connections"),
         .help = Tr::tr("How many connections may read at once."),
         .defaultValue = "4",
         .minimum = 1,
         .maximum = 256},
        {.key = Key::splitBy,
         .flags = {"--split-by"},
         .label = Tr::tr("Split by"),
         .help = Tr::tr("The column that divides rows among connections. A PostgreSQL table needs none.")},
        {.key = Key::schema,
         .flags = {"--schema"},
         .label = Tr::tr("Schema"),
         .help = Tr::tr("The database schema that holds the table.")},
    };
}

} // namespace

const QStringList &passwordKeys()
{
    static const QStringList keys{Key::askPassword, Key::password, Key::passwordFile};
    return keys;
}

const Options &connectionOptions()
{
    static const Options options =
        inSection(Tr::tr("Source"),
                  {
                      {.key = Key::connect,
                       .flags = {"--connect"},
                       .label = Tr::tr("Database URL"),
                       .help = Tr::tr("postgresql://HOST/DATABASE or sqlite:PATH, with or without jdbc: in front."),
                       .valueName = "URL",
                       .example = "postgresql://host/database",
                       .required = true,
                       .check = checkDatabaseUrl},
                      {.key = Key::username,
                       .flags = {"--username"},
                       .label = Tr::tr("User"),
                       .help = Tr::tr("The user to sign in as.")},
                      {.key = Key::passwordFile,
                       .flags = {"--password-file"},
                       .kind = OptionKind::File,
                       .label = Tr::tr("Password file"),
                       .help = Tr::tr("A file that holds the password.")},
                      {.key = Key::askPassword,
                       .flags = {"-P"},
                       .kind = OptionKind::Switch,
                       .label = Tr::tr("Ask for the password"),
                       .help = Tr::tr("Ask for the password when it is needed.")},
                      {.key = Key::password,
                       .flags = {"--password"},
                       .kind = OptionKind::Password,
                       .label = Tr::tr("Password"),
                       .help = Tr::tr("The password itself. A saved job does not keep it, and asks instead.")},
                  });
    return options;
}

const Options &importOptions()
{
    static const Options options = connectionOptions() + inSection(Tr::tr("Source"), sourceOptions())
        + inSection(Tr::tr("Target"), targetOptions()) + inSection(Tr::tr("Columns"), columnOptions())
        + inSection(Tr::tr("Advanced"), advancedOptions());
    return options;
}

OptionValues sourceValues(OptionValues values)
{
    static const Options deciding = connectionOptions() + sourceOptions() + columnOptions();
    values.removeIf(
        [](OptionValues::iterator entry) { return entry.key() != Key::schema && !findOption(deciding, entry.key()); });
    return values;
}

QList<Problem> importConflicts(const OptionValues &values)
{
    const auto has = [&](const char *key) { return !values.value(key).isEmpty(); };
    QList<Problem> problems;
    if (!has(Key::table) && !has(Key::query))
        problems.append({Key::table, Tr::tr("Name a table, or give a query.")});
    if (has(Key::table) && has(Key::query))
        problems.append({Key::query, Tr::tr("Give a table or a query, not both.")});
    if (has(Key::query) && !has(Key::dataset) && !has(Key::targetDir))
        problems.append({Key::dataset, Tr::tr("A query has no name of its own. Name a dataset or a target folder.")});
    if (has(Key::targetDir) && has(Key::tablespace))
        problems.append({Key::targetDir, Tr::tr("Give a tablespace or a folder, not both.")});
    if (has(Key::passwordFile) && (has(Key::password) || values.value(Key::askPassword) == "true"))
        problems.append({Key::passwordFile, Tr::tr("Give the password in one way only.")});
    if (!has(Key::format))
        problems.append({Key::format, Tr::tr("Add --as-parquetfile. Sqoop's default, text, is not supported.")});
    return problems;
}

Result<QMap<QString, ColumnType>> parseColumnTypes(const QString &text)
{
    QMap<QString, ColumnType> types;
    for (const QString &item : splitList(text)) {
        if (item.lastIndexOf('=') < 1)
            return fail(ErrorKind::Usage, Tr::tr("\"%1\" is not of the form COLUMN=TYPE.").arg(item));
        // Sqoop could not take a comma here, so its users write DECIMAL(10%2C2).
        const ColumnType type = LH_TRY(parseTypeName(item.section('=', -1).replace("%2C", ",", Qt::CaseInsensitive)));
        types.insert(item.section('=', 0, -2).trimmed(), type);
    }
    return types;
}

QString formatNamed(const QString &storedValue)
{
    return QString(storedValue).remove("File").toLower();
}

} // namespace lakehand
