#include "storage/sync/CatalogTable.h"

namespace lakehand {

bool haveSameTypes(const QList<CatalogColumn> &first, const QList<CatalogColumn> &second)
{
    return std::ranges::equal(first, second, [](const CatalogColumn &a, const CatalogColumn &b) {
        return a.name == b.name && a.type == b.type;
    });
}

bool isSamePlace(const Uri &first, const Uri &second)
{
    return first == second || (first.path() == second.path() && first.contains(second));
}

Uri placeFrom(const QString &text)
{
    return Uri::parse(text).value_or(Uri());
}

QList<QList<CatalogPartition>> batchesOf(const QList<CatalogPartition> &partitions, int size)
{
    QList<QList<CatalogPartition>> batches;
    for (qsizetype start = 0; start < partitions.size(); start += size)
        batches << partitions.mid(start, size);
    return batches;
}

} // namespace lakehand
