#pragma once

#include "storage/metadata/Metadata.h"

namespace lakehand {

enum class SearchOrder { Relevance, Name, CreationTime };

struct SearchRequest
{
    QString query{};
    int limit = 50;
    bool isUnfinished = false; ///< The user is still typing, so the last term also matches as a prefix.
    int offset = 0;
    QStringList types{};      ///< Any of them.
    QStringList namespaces{}; ///< Any of them.
    QStringList tags{};       ///< All of them, exactly.
    std::optional<Scope> scope{};
    bool showsHidden = false; ///< Names that start with _.
    SearchOrder order = SearchOrder::Relevance;
    bool isDescending = false; ///< Not for relevance.
    int facetLimit = 20;
    bool wantsCursor = false;
    QString cursor{}; ///< From an earlier page. It overrides all of the above.
    /// If given, only these entities and those within them are found or counted.
    std::optional<QList<EntityId>> within{};

    /// This request, or the one that its cursor stands for. It refuses what is out of range.
    Result<SearchRequest> resolved() const;
    /// Empty unless one was wanted and more results remain.
    QString nextCursor(qint64 total) const;
};

/// A text of an entity in which a term was found.
struct SearchMatch
{
    QString field{}; ///< "name", "tag", "column", "comment" or a property's key.
    QString text{};
};

struct SearchHit
{
    EntityId entity{};
    Metadata metadata{};
    QList<SearchMatch> matches{};

    QStringList matchedFields() const;
};

/// Values and their counts, most first.
using Facet = QList<std::pair<QString, qint64>>;

struct SearchResults
{
    qint64 total = 0;
    QList<SearchHit> hits{};
    Facet types{};
    Facet namespaces{};
    Facet tags{};
    QString cursor{};
};

} // namespace lakehand
