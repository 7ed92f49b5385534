#include "storage/sync/Planner.h"

#include "storage/records/PartitionPath.h"

namespace lakehand {

namespace {

QString columnText(const CatalogColumn &column)
{
    return column.comment.isEmpty() ? column.type : Tr::tr("%1, \"%2\"").arg(column.type, column.comment);
}

QMap<QString, QString> columnTexts(const QList<CatalogColumn> &columns)
{
    QMap<QString, QString> texts;
    for (const CatalogColumn &column : columns)
        texts.insert(column.name, columnText(column));
    return texts;
}

QString signatureOf(const QList<CatalogColumn> &columns)
{
    QStringList parts;
    for (const CatalogColumn &column : columns)
        parts << column.name + ' ' + column.type;
    return parts.join(", ");
}

/// Adds a difference for each key of `order`, and then each other key, whose value changes.
void compareEntries(QList<Difference> &differences, const QString &subject, const QMap<QString, QString> &before,
                    const QMap<QString, QString> &after, QStringList order = {})
{
    order << after.keys() << before.keys();
    order.removeDuplicates();
    for (const QString &key : std::as_const(order)) {
        if (before.value(key) != after.value(key))
            differences.append({subject.arg(key), before.value(key), after.value(key)});
    }
}

QList<Difference> differencesBetween(const CatalogTable &before, const CatalogTable &after)
{
    QList<Difference> differences;
    const auto compare = [&](const QString &subject, const QString &old, const QString &now) {
        if (old != now)
            differences.append({subject, old, now});
    };
    QStringList order;
    for (const CatalogColumn &column : after.columns)
        order << column.name;
    compareEntries(differences, Tr::tr("Column %1"), columnTexts(before.columns), columnTexts(after.columns), order);
    if (differences.isEmpty())
        compare(Tr::tr("Column order"), signatureOf(before.columns), signatureOf(after.columns));
    compare(Tr::tr("Partitioned by"), signatureOf(before.partitionKeys), signatureOf(after.partitionKeys));
    compare(Tr::tr("Location"), before.location.toString(), after.location.toString());
    compare(Tr::tr("Input format"), before.storage.inputFormat, after.storage.inputFormat);
    compare(Tr::tr("Output format"), before.storage.outputFormat, after.storage.outputFormat);
    compare(Tr::tr("SerDe"), before.storage.serde, after.storage.serde);
    compareEntries(differences, Tr::tr("SerDe property %1"), before.serdeParameters, after.serdeParameters);
    compareEntries(differences, Tr::tr("Property %1"), before.parameters, after.parameters);
    return differences;
}

/// `wanted`, with whatever other people added to `current`.
CatalogTable mergedTable(CatalogTable wanted, const CatalogTable &current, const PlanningRules &rules)
{
    for (CatalogColumn &column : wanted.columns) {
        const auto old = std::ranges::find(current.columns, column.name, &CatalogColumn::name);
        if (column.comment.isEmpty() && old != current.columns.end())
            column.comment = old->comment;
    }
    // What said how to read the files no longer holds once a dataset has been converted.
    const bool isConverted =
        current.parameters.contains(datasetParameter)
        && (current.storage != wanted.storage || std::ranges::any_of(rules.formatKeys, [&](const QString &key) {
                return current.parameters.contains(key) && current.parameters[key] != wanted.parameters.value(key);
            }));
    for (const auto &[key, value] : current.parameters.asKeyValueRange()) {
        const bool isOurs = (!rules.ownedPrefix.isEmpty() && key.startsWith(rules.ownedPrefix))
            || (isConverted && rules.formatKeys.contains(key));
        if (!wanted.parameters.contains(key) && !isOurs)
            wanted.parameters.insert(key, value);
    }
    QMap<QString, QString> serdeParameters = isConverted ? OptionValues() : current.serdeParameters;
    serdeParameters.insert(wanted.serdeParameters);
    wanted.serdeParameters = serdeParameters;
    return wanted;
}

Result<> checkCanAlter(const CatalogTable &current, const CatalogTable &wanted, const PlanningRules &rules)
{
    const QString dataset = wanted.parameters.value(datasetParameter);
    if (current.location != wanted.location
        && (dataset.isEmpty() || current.parameters.value(datasetParameter) != dataset))
        return fail(ErrorKind::Conflict,
                    Tr::tr("It describes other data, at \"%1\".").arg(current.location.toString()));
    const QString before = signatureOf(current.partitionKeys);
    const QString after = signatureOf(wanted.partitionKeys);
    if (before != after)
        return fail(ErrorKind::Conflict,
                    Tr::tr("Its partition keys cannot change from (%1) to (%2).").arg(before, after));
    return rules.checkAlter ? rules.checkAlter(current, wanted) : Result<>();
}

void planPartitions(QList<SyncChange> &changes, CatalogTable wanted, const QList<CatalogPartition> &current)
{
    const QList<CatalogPartition> partitions = std::exchange(wanted.partitions, {});
    SyncChange add{SyncAction::AddPartitions, {}, wanted};
    SyncChange update{SyncAction::UpdatePartitions, {}, wanted};
    SyncChange drop{SyncAction::DropPartitions, {}, wanted};
    const auto note = [&](SyncChange &change, const CatalogPartition &partition, const Uri &before, const Uri &after) {
        QStringList names;
        for (qsizetype i = 0; i < partition.values.size(); ++i) {
            const QString &value = partition.values[i];
            names << wanted.partitionKeys.value(i).name + '=' + (value == nullPartitionValue ? "NULL" : value);
        }
        change.table.partitions << partition;
        change.differences.append({names.join(", "), before.toString(), after.toString()});
    };

    QMap<QStringList, Uri> unmatched;
    for (const CatalogPartition &partition : current)
        unmatched.insert(partition.values, partition.location);
    for (const CatalogPartition &partition : partitions) {
        if (!unmatched.contains(partition.values))
            note(add, partition, {}, partition.location);
        else if (const Uri old = unmatched.take(partition.values); old != partition.location)
            note(update, partition, old, partition.location);
    }
    for (const auto &[values, location] : unmatched.asKeyValueRange())
        note(drop, {values, location}, location, {});

    for (const SyncChange &change : {add, update, drop}) {
        if (!change.differences.isEmpty())
            changes << change;
    }
}

} // namespace

Result<QList<SyncChange>> planChanges(const TablePath &path, const CatalogTable &wanted, const CatalogState &current,
                                      const PlanningRules &rules)
{
    QList<SyncChange> changes;
    if (!current.hasDatabase)
        changes.append({SyncAction::CreateDatabase, {{Tr::tr("Database"), {}, path.database}}});

    std::optional<CatalogTable> existing = current.table;
    CatalogTable target = wanted;
    if (existing) {
        const Result<> alterable = checkCanAlter(*existing, wanted, rules);
        if (!alterable && !rules.mayRecreate) {
            return fail(ErrorKind::Conflict,
                        Tr::tr("The table %1 exists and cannot be altered to match. %2 Sync to another "
                               "table name, or allow the entry to be recreated (--recreate).")
                            .arg(path.toString(), alterable.error().message));
        }
        const bool isOurs =
            existing->parameters.value(datasetParameter, "?") == wanted.parameters.value(datasetParameter);
        if (alterable || isOurs || existing->location == wanted.location)
            target = mergedTable(wanted, *existing, rules);
        if (!alterable) {
            changes.append({SyncAction::DropTable, {{Tr::tr("Location"), existing->location.toString(), {}}}});
            existing.reset();
        }
    }

    const CatalogTable old = existing.value_or(CatalogTable{});
    if (const QList<Difference> differences = differencesBetween(old, target); !differences.isEmpty()) {
        changes.append({existing ? SyncAction::AlterTable : SyncAction::CreateTable, differences, target});
        changes.last().table.partitions.clear();
    }
    planPartitions(changes, target, old.partitions);
    return changes;
}

} // namespace lakehand
