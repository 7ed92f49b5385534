#include "storage/jobs/import/Evolution.h"

#include "storage/core/Text.h"
#include "storage/formats/text/TextDialect.h"
#include "storage/records/TypeNames.h"

namespace lakehand {

namespace {

std::unexpected<Error> incompatible(const QString &difference)
{
    return fail(ErrorKind::Conflict,
                Tr::tr("%1 Nothing was written. Change the job to match, or replace the data.").arg(difference));
}

bool readAlike(const OptionValues &first, const OptionValues &second)
{
    const auto rules = [](const TextDialect &d) {
        return std::tuple(d.field, d.line, d.enclose, d.escape, d.nullString, d.nullNonString, d.quotesAsCsv);
    };
    return rules(TextDialect(first)) == rules(TextDialect(second));
}

} // namespace

Result<TableLayout> evolvedLayout(const TableLayout &existing, TableLayout incoming)
{
    if (existing.format != incoming.format)
        return incompatible(Tr::tr("The data that is there is %1, not %2.").arg(existing.format, incoming.format));
    if (existing.partitionBy != incoming.partitionBy)
        return incompatible(Tr::tr("The data that is there is partitioned by (%1), not (%2).")
                                .arg(existing.partitionBy.join(", "), incoming.partitionBy.join(", ")));
    // Text that Lakehand did not write says nothing of itself, so the job is taken at its word.
    if (existing.schema.isEmpty())
        return incoming;
    if (!readAlike(existing.formatOptions, incoming.formatOptions))
        return incompatible(Tr::tr("The data that is there has other delimiters or NULL markers."));

    Schema added = incoming.schema;
    incoming.schema.clear();
    for (const Column &old : existing.schema) {
        const qsizetype index = indexOfName(namesOf(added), old.name);
        if (index < 0)
            return incompatible(Tr::tr("The source no longer has the column \"%1\".").arg(old.name));
        Column column = added.takeAt(index);
        const bool isNarrower = old.type.isInteger() && column.type.isInteger() && column.type.kind < old.type.kind;
        const bool isUntypedFolder =
            existing.partitionBy.contains(old.name) && old.sourceType.isEmpty() && old.type.kind == TypeKind::String;
        if (column.type != old.type && !isNarrower && !isUntypedFolder)
            return incompatible(Tr::tr("The column \"%1\" has changed from %2 to %3.")
                                    .arg(old.name, typeName(old.type), typeName(column.type)));
        column.name = old.name;
        column.type = isUntypedFolder ? column.type : old.type;
        incoming.schema << column;
    }
    incoming.schema += added;
    if (existing.formatOptions.contains(TextOption::hasQuoting))
        incoming.formatOptions[TextOption::hasQuoting] = "true";
    return incoming;
}

} // namespace lakehand
