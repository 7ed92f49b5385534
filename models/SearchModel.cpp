#include "models/SearchModel.h"

#include "storage/core/Text.h"

namespace lakehand {

namespace {

TreeRow hitRow(const SearchHit &hit)
{
    const std::optional<DatasetName> dataset = DatasetName::fromEntity(hit.entity);
    const QMap<QString, QString> &system = hit.metadata.system.properties;
    const QString rows = system.value(SystemKey::rowCount);
    return {hit.entity.toString(),
            {dataset ? dataset->toString() : hit.entity.toString(), hit.matchedFields.join(", "),
             hit.metadata.user.tags.join(", "), rows.isEmpty() ? QString() : formatCount(rows.toLongLong()),
             hit.metadata.user.properties.value(SystemKey::description, system.value(SystemKey::description))},
            dataset ? "dataset" : "tag"};
}

} // namespace

SearchModel::SearchModel(LakeSession &session, QObject *parent)
    : TreeModel({Tr::tr("Name"), Tr::tr("Matched"), Tr::tr("Tags"), Tr::tr("Rows"), Tr::tr("Description")}, {3}, parent)
    , m_request(session)
{
    connect(&session, &LakeSession::changed, this, [this] { setQuery(m_query); });
}

void SearchModel::setQuery(const QString &query)
{
    constexpr int hitsShown = 200;
    m_query = query;
    m_request.start(
        [query](const Lake &lake, const Task &) { return lake.metadata().search({query, hitsShown, true}); },
        [this](const Result<SearchResults> &results) {
            m_hits = results.value_or(SearchResults{}).hits;
            QList<TreeRow> rows;
            std::ranges::transform(m_hits, std::back_inserter(rows), hitRow);
            setRows(rows);
            Q_EMIT finished(results.transform([](const SearchResults &found) { return found.total; }));
        });
}

ObjectRef SearchModel::objectAt(const QModelIndex &index) const
{
    const auto dataset = index.isValid() && index.row() < m_hits.size()
        ? DatasetName::fromEntity(m_hits[index.row()].entity)
        : std::nullopt;
    return dataset ? ObjectRef{ObjectRef::Kind::Dataset, dataset->toString()} : ObjectRef();
}

} // namespace lakehand
