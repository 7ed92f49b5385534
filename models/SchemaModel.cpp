#include "models/SchemaModel.h"

#include "storage/records/TypeNames.h"

namespace lakehand {

SchemaModel::SchemaModel(QObject *parent)
    : TreeModel({Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Source type"), Tr::tr("Comment")}, {}, parent)
{}

void SchemaModel::setSchema(const Schema &schema, const QStringList &partitionBy)
{
    QList<TreeRow> rows;
    for (const Column &column : schema) {
        const bool isKey = partitionBy.contains(column.name);
        const QString type = isKey ? Tr::tr("%1 (partition)").arg(typeName(column.type)) : typeName(column.type);
        rows.append(
            {column.name, {column.name, type, column.sourceType, column.comment}, isKey ? "namespace" : "column"});
    }
    setRows(rows);
}

} // namespace lakehand
