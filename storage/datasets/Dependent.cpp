#include "storage/datasets/Dependent.h"

namespace lakehand {

QString Dependent::describe() const
{
    switch (kind) {
    case Kind::FeedingJob:
        return Tr::tr("the job %1, which writes it").arg(name);
    case Kind::ReadingJob:
        return Tr::tr("the job %1, which reads it").arg(name);
    case Kind::Cube:
        return Tr::tr("the cube %1").arg(name);
    case Kind::CatalogEntry:
        return Tr::tr("the catalog entry %1").arg(name);
    }
    std::unreachable();
}

QJsonObject toJson(const Dependent &dependent)
{
    static const QStringList kinds{"feeding_job", "reading_job", "cube", "catalog_entry"};
    return {{"kind", kinds[int(dependent.kind)]}, {"name", dependent.name}};
}

QStringList describeDependents(const QList<Dependent> &dependents)
{
    QStringList lines;
    for (const Dependent &dependent : dependents)
        lines << "  • " + dependent.describe();
    return lines.isEmpty() ? lines : QStringList{Tr::tr("These depend on it:")} + lines;
}

} // namespace lakehand
