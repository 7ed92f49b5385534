#include "storage/metadata/SqlMetadataStorage.h"

#include "storage/metadata/SearchTerms.h"
#include "storage/store/Store.h"

namespace lakehand {

namespace {

/// Weights by entity and field.
using FieldMatches = QMap<std::pair<QString, QString>, int>;

struct Candidate
{
    EntityId entity{};
    bool hasExactName = false;
    int terms = 0;
    int requiredTerms = 0;
    int weight = 0;
    QStringList fields{};
};

Result<Metadata> readMetadata(Session &session, const EntityId &entity)
{
    Metadata metadata;
    for (const StoreRow &row : LH_TRY(
             session.query("SELECT scope, kind, name, value FROM {metadata} WHERE entity = ?", {entity.toString()}))) {
        Annotations &annotations = row[0] == "system" ? metadata.system : metadata.user;
        if (row[1] == "tag")
            annotations.tags << row[2].toString();
        else
            annotations.properties.insert(row[2].toString(), row[3].toString());
    }
    metadata.system.tags.sort();
    metadata.user.tags.sort();
    return metadata;
}

Result<> writeMetadata(Session &session, const EntityId &entity, const Metadata &metadata)
{
    const QString id = entity.toString();
    LH_TRY(session.execute("DELETE FROM {metadata} WHERE entity = ?", {id}));
    LH_TRY(session.execute("DELETE FROM {search_terms} WHERE entity = ?", {id}));

    const QString insert = "INSERT INTO {metadata} (entity, scope, kind, name, value) VALUES (?, ?, ?, ?, ?)";
    for (const Scope scope : {Scope::System, Scope::User}) {
        const QString scopeName = scope == Scope::System ? "system" : "user";
        for (const QString &tag : metadata.in(scope).tags)
            LH_TRY(session.execute(insert, {id, scopeName, "tag", tag, ""}));
        for (const auto &[key, value] : metadata.in(scope).properties.asKeyValueRange())
            LH_TRY(session.execute(insert, {id, scopeName, "property", key, value}));
    }
    for (const IndexedWord &word : indexedWords(entity, metadata)) {
        LH_TRY(session.execute(
            "INSERT INTO {search_terms} (term, field, entity, weight) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            {word.word, word.field, id, word.weight}));
    }
    return {};
}

Result<FieldMatches> matchWord(Session &session, const QString &field, const QString &word, bool isPrefix)
{
    const QString last = isPrefix ? word + QString::fromUcs4(U"\U0010FFFF") : word;
    FieldMatches matches;
    for (const StoreRow &row :
         LH_TRY(session.query("SELECT DISTINCT entity, field, weight FROM {search_terms} "
                              "WHERE term BETWEEN ? AND ? AND (field = ? OR (? = '' AND weight > 0))",
                              {word, last, field, field}))) {
        matches.insert({row[0].toString(), row[1].toString()}, row[2].toInt());
    }
    return matches;
}

Result<FieldMatches> matchTerm(Session &session, const QueryTerm &term)
{
    if (term.words.isEmpty())
        return matchWord(session, term.field.isEmpty() ? "type" : term.field, {}, true);

    FieldMatches matches = LH_TRY(matchWord(session, term.field, term.words.last(), term.isPrefix));
    if (term.words.size() == 1)
        return matches;
    for (const QString &word : term.words.first(term.words.size() - 1)) {
        const FieldMatches others = LH_TRY(matchWord(session, term.field, word, false));
        matches.removeIf([&](FieldMatches::iterator match) { return !others.contains(match.key()); });
    }
    matches.insert(LH_TRY(matchWord(session, term.field, term.words.join(QString()), term.isPrefix)));
    return matches;
}

Result<QList<Candidate>> rankCandidates(Session &session, const SearchRequest &request)
{
    const QList<QueryTerm> terms = parseQuery(request);
    QMap<QString, Candidate> candidates;
    for (const QueryTerm &term : terms) {
        QSet<QString> counted;
        const FieldMatches matches = LH_TRY(matchTerm(session, term));
        for (const auto &[place, weight] : matches.asKeyValueRange()) {
            const auto &[entity, field] = place;
            Candidate &candidate = candidates[entity];
            candidate.weight += weight;
            if (!candidate.fields.contains(field) && !(term.words.isEmpty() && term.field.isEmpty()))
                candidate.fields << field;
            if (!counted.contains(entity)) {
                counted << entity;
                ++candidate.terms;
                candidate.requiredTerms += term.isRequired ? 1 : 0;
            }
        }
    }

    const QString wholeQuery = searchWords(request.query).join(QString());
    QList<Candidate> ranked;
    for (auto [entity, candidate] : candidates.asKeyValueRange()) {
        if (candidate.requiredTerms < std::ranges::count(terms, true, &QueryTerm::isRequired))
            continue;
        candidate.entity = LH_TRY(EntityId::parse(entity));
        candidate.hasExactName = searchWords(candidate.entity.name()).join(QString()) == wholeQuery;
        ranked << candidate;
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const Candidate &candidate) {
        return std::tuple(candidate.hasExactName, candidate.terms, candidate.weight);
    });
    return ranked;
}

} // namespace

SqlMetadataStorage::SqlMetadataStorage(const Store &store)
    : m_store(store)
{}

Result<Metadata> SqlMetadataStorage::read(const EntityId &entity) const
{
    return m_store.read([&](Session &session) { return readMetadata(session, entity); });
}

Result<QList<MetadataChange>> SqlMetadataStorage::apply(const QList<Mutation> &mutations)
{
    return m_store.write([&](Session &session) -> Result<QList<MetadataChange>> {
        QList<MetadataChange> changes;
        for (const Mutation &mutation : mutations) {
            const Metadata before = LH_TRY(readMetadata(session, mutation.entity));
            const Metadata after = LH_TRY(mutated(before, mutation));
            if (after != before)
                LH_TRY(writeMetadata(session, mutation.entity, after));
            changes.append({mutation.entity, before, after});
        }
        return changes;
    });
}

Result<SearchResults> SqlMetadataStorage::search(const SearchRequest &request) const
{
    return m_store.read([&](Session &session) -> Result<SearchResults> {
        const QList<Candidate> ranked = LH_TRY(rankCandidates(session, request));
        SearchResults results{ranked.size()};
        for (const Candidate &candidate : ranked.mid(0, request.limit)) {
            const Metadata metadata = LH_TRY(readMetadata(session, candidate.entity));
            results.hits.append({candidate.entity, metadata, candidate.fields});
        }
        return results;
    });
}

} // namespace lakehand
