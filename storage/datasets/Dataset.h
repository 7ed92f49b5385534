#pragma once

#include "storage/core/EntityId.h"
#include "storage/spaces/TableLayout.h"

namespace lakehand {

inline constexpr auto defaultNamespace = "default";

struct DatasetName
{
    QString space{}; ///< Its namespace.
    QString name{};

    /// NAMESPACE.NAME, or NAME in the default namespace.
    static Result<DatasetName> parse(const QString &text);
    static std::optional<DatasetName> fromEntity(const EntityId &entity);

    QString toString() const { return space + '.' + name; }
    EntityId entity() const { return EntityId().child("namespace", space).child("dataset", name); }

    bool operator==(const DatasetName &) const = default;
};

struct Dataset
{
    DatasetName name{};
    TableLayout layout{};
    bool isExternal = false; ///< Its user chose its folder, so dropping it leaves the files unless asked.
    qint64 rowCount = 0;
    qint64 size = 0;
    qint64 createdAt = 0;
    qint64 updatedAt = 0;
    QString origin{}; ///< The database and table that it came from, if it came from one.
};

/// The stored form.
QJsonObject toJson(const Dataset &dataset);
Result<Dataset> datasetFromJson(const QJsonObject &json);

/// Name, type, source type and comment of each column, for people and scripts.
QJsonArray describeColumns(const Schema &schema);

} // namespace lakehand
