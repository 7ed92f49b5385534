#include "storage/datasets/Dataset.h"

#include "storage/core/Text.h"
#include "storage/records/TypeNames.h"

namespace lakehand {

Result<DatasetName> DatasetName::parse(const QString &text)
{
    DatasetName parsed = text.contains('.') ? DatasetName{text.section('.', 0, 0), text.section('.', 1)}
                                            : DatasetName{defaultNamespace, text};
    const QString attempt = Tr::tr("A dataset is NAME or NAMESPACE.NAME");
    LH_TRY(within(attempt, checkName(parsed.space)));
    LH_TRY(within(attempt, checkName(parsed.name)));
    return parsed;
}

std::optional<DatasetName> DatasetName::fromEntity(const EntityId &entity)
{
    const DatasetName name{entity.value("namespace"), entity.value("dataset")};
    return name.entity() == entity ? std::optional(name) : std::nullopt;
}

QJsonObject toJson(const Dataset &dataset)
{
    return {{"namespace", dataset.name.space}, {"name", dataset.name.name},       {"layout", toJson(dataset.layout)},
            {"external", dataset.isExternal},  {"row_count", dataset.rowCount},   {"size", dataset.size},
            {"created_at", dataset.createdAt}, {"updated_at", dataset.updatedAt}, {"origin", dataset.origin}};
}

Result<Dataset> datasetFromJson(const QJsonObject &json)
{
    const TableLayout layout = LH_TRY(layoutFromJson(json["layout"].toObject()));
    return Dataset{{json["namespace"].toString(), json["name"].toString()},
                   layout,
                   json["external"].toBool(),
                   json["row_count"].toInteger(),
                   json["size"].toInteger(),
                   json["created_at"].toInteger(),
                   json["updated_at"].toInteger(),
                   json["origin"].toString()};
}

QJsonArray describeColumns(const Schema &schema)
{
    QJsonArray columns;
    for (const Column &column : schema) {
        columns.append(QJsonObject{{"name", column.name},
                                   {"type", typeName(column.type)},
                                   {"source_type", column.sourceType},
                                   {"comment", column.comment}});
    }
    return columns;
}

} // namespace lakehand
