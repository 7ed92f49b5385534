#include "models/Forms.h"

#include "storage/core/Text.h"
#include "storage/jobs/JobTool.h"
#include "storage/jobs/options/ImportOptions.h"

namespace lakehand {

namespace {

constexpr auto locationField = "location";
constexpr auto defaultField = "default";

Option plainNameField(const QString &example)
{
    return {.key = nameField,
            .label = Tr::tr("Name"),
            .help = Tr::tr("What jobs and commands call it."),
            .example = example,
            .required = true,
            .check = checkName};
}

} // namespace

Options jobFields(const QString &tool)
{
    Options fields{
        {.key = nameField, .label = Tr::tr("Name"), .help = Tr::tr("The name that `lakehand job --exec` takes.")}};
    if (const Result<const JobTool *> found = jobTools().find(tool))
        fields += (*found)->options();
    fields.removeIf(
        [](const Option &option) { return option.kind == OptionKind::Password || option.support == Support::Ignored; });
    return fields;
}

Job newJob(const QString &tool)
{
    return {.tool = tool, .options = tool == "import" ? OptionValues{{Key::format, "ParquetFile"}} : OptionValues()};
}

Options connectionFields()
{
    Options fields = Options{plainNameField("shop")} + connectionOptions();
    fields.removeIf([](const Option &option) { return option.kind == OptionKind::Password; });
    for (Option &field : fields) {
        field.section.clear();
        field.isRelevant = nullptr;
    }
    return fields;
}

OptionValues toFieldValues(const Job &job)
{
    OptionValues values = job.options;
    values[nameField] = job.name;
    return values;
}

Job jobFromFields(OptionValues values, Job base)
{
    base.name = values.take(nameField).trimmed();
    if (base.name.isEmpty())
        base.name = suggestedJobName(values);
    base.options = values;
    return base;
}

QString suggestedJobName(const OptionValues &values)
{
    return values.value(Key::table, values.value(Key::dataset));
}

Options tablespaceFields()
{
    return {plainNameField("archive"),
            {.key = locationField,
             .kind = OptionKind::Folder,
             .label = Tr::tr("Folder"),
             .help = Tr::tr("A local or mounted folder. Each dataset goes in FOLDER/namespace/name."),
             .example = "/data/lake",
             .required = true,
             .check = checkLocation},
            {.key = defaultField,
             .kind = OptionKind::Switch,
             .label = Tr::tr("Put new datasets here unless told otherwise"),
             .help = Tr::tr("Makes this the default tablespace.")}};
}

OptionValues toFieldValues(const TablespaceSpec &spec)
{
    OptionValues values = spec.options;
    values.insert({{nameField, spec.name},
                   {locationField, spec.uri.toDisplayString()},
                   {defaultField, spec.isDefault ? "true" : ""}});
    return values;
}

Result<TablespaceSpec> tablespaceFromFields(OptionValues values)
{
    const Uri uri = LH_TRY(Uri::parse(values.take(locationField)));
    const QString name = values.take(nameField);
    const bool isDefault = values.take(defaultField) == "true";
    return TablespaceSpec{name, uri, isDefault, values};
}

Options catalogFields(const CatalogKind &kind)
{
    return Options{plainNameField(kind.name())} + kind.options();
}

OptionValues toFieldValues(const CatalogSpec &spec)
{
    OptionValues values = spec.options;
    values[nameField] = spec.name;
    return values;
}

CatalogSpec catalogFromFields(OptionValues values, const CatalogKind &kind)
{
    const QString name = values.take(nameField);
    return {name, kind.name(), values};
}

} // namespace lakehand
