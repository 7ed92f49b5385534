#include "storage/sync/Differences.h"

namespace lakehand {

namespace {

QString titleOf(TableList list)
{
    const QStringList titles{Tr::tr("Tags"),      Tr::tr("Upstream"), Tr::tr("Domains"),
                             Tr::tr("Container"), Tr::tr("Kind"),     Tr::tr("Platform"),
                             Tr::tr("Status"),    Tr::tr("Buckets"),  Tr::tr("Partition indexes")};
    return titles[int(list)];
}

/// Not translated: it decides whether a column has changed, and scripts read it.
QString columnText(const CatalogColumn &column)
{
    return column.comment.isEmpty() ? column.type : QString("%1, \"%2\"").arg(column.type, column.comment);
}

QMap<QString, QString> columnTexts(const QList<CatalogColumn> &columns)
{
    QMap<QString, QString> texts;
    for (const CatalogColumn &column : columns)
        texts.insert(column.name, columnText(column));
    return texts;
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

} // namespace

QString signatureOf(const QList<CatalogColumn> &columns)
{
    QStringList parts;
    for (const CatalogColumn &column : columns)
        parts << column.name + ' ' + column.type;
    return parts.join(", ");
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
    compareEntries(differences, Tr::tr("Storage property %1"), before.serdeParameters, after.serdeParameters);
    compareEntries(differences, Tr::tr("Property %1"), before.parameters, after.parameters);
    compare(Tr::tr("Description"), before.comment, after.comment);
    for (const auto &[list, items] : after.lists.asKeyValueRange())
        compare(titleOf(list), before.lists[list].join(", "), items.join(", "));
    return differences;
}

} // namespace lakehand
