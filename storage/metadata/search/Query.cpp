#include "storage/metadata/search/Query.h"

#include "storage/metadata/search/Words.h"

namespace lakehand {

namespace {

QueryTerm termOf(const QRegularExpressionMatch &piece, bool isBeingTyped)
{
    using enum QueryTerm::Role;
    QString text = piece.captured(2);
    QueryTerm term{piece.captured(1) == "+" ? Required : piece.captured(1) == "-" ? Excluded : Optional};
    term.isPhrase = piece.hasCaptured(3);
    // schema:zip:string asks what zip:string does.
    for (int colons = 0; text.indexOf(':') > 0 && (colons == 0 || (colons == 1 && term.qualifier == "column"));
         ++colons) {
        term.qualifier = qualifierOf(text.section(':', 0, 0));
        text = text.section(':', 1);
    }
    text += ' ' + piece.captured(3);
    term.words = searchWords(text);
    // A half-typed word must not exclude all that it begins.
    const bool isOpen = isBeingTyped && term.role != Excluded && (term.qualifier || !term.words.isEmpty());
    term.isPrefix = !term.isPhrase && (text.endsWith("* ") || isOpen);
    return term;
}

bool hasWords(const QueryTerm &term, const QStringList &words)
{
    if (term.isPhrase)
        return std::ranges::contains_subrange(words, term.words);
    const auto has = [&](const QString &wanted, bool isPrefix) {
        const auto fits = [&](const QString &word) { return isPrefix ? word.startsWith(wanted) : word == wanted; };
        return std::ranges::any_of(words, fits) || (words.size() != 1 && fits(runTogether(words)));
    };
    return has(runTogether(term.words), term.isPrefix) || std::ranges::any_of(term.words, [&](const QString &word) {
               return has(word, term.isPrefix && &word == &term.words.last());
           });
}

} // namespace

Result<Query> Query::parse(const SearchRequest &request)
{
    constexpr qsizetype mostWords = 48;
    static const QRegularExpression piece(R"re((?=\S)([+-]?)([^\s"]*+)(?:"([^"]*+)"?)?)re",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression curlyQuote("[“”„]");
    Query query{.scope = request.scope};
    const QString text = request.query.trimmed().isEmpty() ? "*" : QString(request.query).replace(curlyQuote, "\"");
    qsizetype words = 0;
    for (const QRegularExpressionMatch &match : piece.globalMatch(text)) {
        const QueryTerm term = termOf(match, request.isUnfinished && match.capturedEnd() == text.size());
        if (term.words.isEmpty() && !term.isPrefix)
            continue;
        query.terms << term;
        words += std::max<qsizetype>(term.words.size(), 1);
        if (words > mostWords)
            return fail(ErrorKind::Usage, Tr::tr("A search can have at most %1 words.").arg(mostWords));
    }
    const auto excludesAll = [](const QueryTerm &term) {
        return term.matchesAll() && term.role == QueryTerm::Role::Excluded;
    };
    if (std::ranges::any_of(query.terms, excludesAll))
        query.terms.clear();
    return query;
}

bool Query::startsFromAll() const
{
    return !terms.isEmpty()
        && (std::ranges::any_of(terms, &QueryTerm::matchesAll) || std::ranges::all_of(terms, [](const QueryTerm &term) {
                return term.role == QueryTerm::Role::Excluded;
            }));
}

QList<Clause> Query::clausesOf(const QueryTerm &term) const
{
    QList<Clause> clauses;
    if (term.matchesAll())
        return clauses;
    for (const Tier tier :
         term.qualifier ? QList<Tier>{Tier::Tag} : QList<Tier>{Tier::Name, Tier::Tag, Tier::Column, Tier::Property}) {
        Clause clause{.score = 2 * int(tier)};
        for (const Scope within : {Scope::System, Scope::User}) {
            if (scope.value_or(within) != within || (tier == Tier::Name && within == Scope::User))
                continue;
            const QString prefix = term.qualifier ? qualifierPrefix(within, *term.qualifier) : tierPrefix(within, tier);
            QStringList tokens = term.words.isEmpty() ? QStringList{QString()} : term.words;
            for (QString &token : tokens)
                token.prepend(prefix);
            clause.groups.append({tokens, term.isPrefix, term.isPhrase});
            if (tokens.size() > 1 && !term.isPhrase)
                clause.groups.append({{prefix + runTogether(term.words)}, term.isPrefix});
        }
        if (!clause.groups.isEmpty())
            clauses << clause;
    }
    return clauses;
}

std::optional<Clause> Query::exactName() const
{
    QStringList words;
    for (const QueryTerm &term : terms) {
        if (term.role != QueryTerm::Role::Excluded && term.qualifier.value_or("name") == "name")
            words += term.words;
    }
    if (words.isEmpty() || scope == Scope::User)
        return std::nullopt;
    return Clause{{{{exactNamePrefix + runTogether(words)}}}, exactNameScore};
}

SearchHit Query::hit(const EntityId &entity, const Metadata &metadata) const
{
    SearchHit found{entity, metadata};
    const std::optional<Clause> exact = exactName();
    for (const IndexedText &text :
         std::ranges::all_of(terms, &QueryTerm::matchesAll) ? QList<IndexedText>() : indexedTexts(entity, metadata)) {
        std::optional<QStringList> words;
        const auto isMatch = [&](const QueryTerm &term) {
            const bool isAsked =
                term.qualifier ? text.qualifiers.contains(*term.qualifier) : text.tier != Tier::OnlyByField;
            if (!isAsked || term.matchesAll() || term.role == QueryTerm::Role::Excluded)
                return false;
            words = words ? words : searchWords(text.text);
            return hasWords(term, *words);
        };
        const bool isExact = exact && text.tier == Tier::Name
            && exact->groups[0].tokens[0] == exactNamePrefix + runTogether(searchWords(text.text));
        if (scope.value_or(text.scope) == text.scope && (isExact || std::ranges::any_of(terms, isMatch)))
            found.matches.append({text.field, text.text});
    }
    return found;
}

QList<std::pair<qsizetype, qsizetype>> Query::highlights(const QString &text) const
{
    QList<std::pair<qsizetype, qsizetype>> ranges;
    for (const Word &word : findWords(text)) {
        const auto asksFor = [&](QueryTerm term) {
            term.isPhrase = false;
            return term.role != QueryTerm::Role::Excluded && !term.words.isEmpty() && hasWords(term, {word.text});
        };
        if (std::ranges::any_of(terms, asksFor))
            ranges.append({word.start, word.end});
    }
    return ranges;
}

} // namespace lakehand
