#pragma once

#include "storage/metadata/Search.h"
#include "storage/metadata/search/Document.h"

namespace lakehand {

/// One term of a query, as it was typed.
struct QueryTerm
{
    enum class Role { Optional, Required, Excluded };

    Role role = Role::Optional;
    std::optional<QString> qualifier{};
    QStringList words{};   ///< Empty, with isPrefix, for any.
    bool isPrefix = false; ///< The last word need only begin a word.
    bool isPhrase = false;

    bool matchesAll() const { return words.isEmpty() && !qualifier; }
};

/// Tokens that must all be there.
struct TokenGroup
{
    QStringList tokens{};
    bool isPrefix = false; ///< Of the last.
    bool isPhrase = false;
};

/// Any of the groups.
struct Clause
{
    QList<TokenGroup> groups{};
    int score = 0;
};

/// An entity's score is the sum of those of its terms and their clauses.
struct Query
{
    // An exact name outranks any number of terms, a term outranks any weights, and a dataset wins a tie.
    static constexpr int exactNameScore = 1'000'000;
    static constexpr int termScore = 2000;
    static constexpr int datasetScore = 1;

    QList<QueryTerm> terms{};
    std::optional<Scope> scope{};

    /// Any text is a query, up to a length. A blank one matches everything, and one of separators nothing.
    static Result<Query> parse(const SearchRequest &request);

    /// Whether an entity needs no term at all, other than to avoid the excluded.
    bool startsFromAll() const;
    /// A term matches if any of these does. Empty for one that matches all.
    QList<Clause> clausesOf(const QueryTerm &term) const;
    std::optional<Clause> exactName() const;

    SearchHit hit(const EntityId &entity, const Metadata &metadata) const;
    /// The start and the end of each word of `text` that the query asks for.
    QList<std::pair<qsizetype, qsizetype>> highlights(const QString &text) const;
};

} // namespace lakehand
