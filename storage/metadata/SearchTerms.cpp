#include "storage/metadata/SearchTerms.h"

#include "storage/core/Json.h"

namespace lakehand {

namespace {

constexpr qsizetype maxWordLength = 100;
constexpr qsizetype maxQueryTerms = 64;

enum Weight { OnlyByField = 0, InProperty = 1, InColumn = 2, InTag = 4, InName = 8 };

QString fieldName(const QString &key)
{
    const QString folded = key.toCaseFolded();
    if (folded == "tags")
        return "tag";
    return folded == "schema" ? "column" : folded;
}

void addWords(QList<IndexedWord> &index, const QString &text, const QString &field, int weight)
{
    constexpr qsizetype maxWordsRunTogether = 6;
    const QStringList words = searchWords(text);
    for (const QString &word : words)
        index.append({word, field, weight});
    if (words.size() > 1 && words.size() <= maxWordsRunTogether)
        index.append({words.join(QString()), field, weight});
}

void addSystemProperty(QList<IndexedWord> &index, const QString &key, const QString &value)
{
    if (key == SystemKey::schema) {
        for (const QJsonValue column : parseJsonObject(value).value("columns").toArray()) {
            addWords(index, column["name"].toString(), "column", InColumn);
            addWords(index, column["comment"].toString(), "comment", InProperty);
        }
        return;
    }
    // Paths, sizes and times would make a plain word match nearly everything.
    addWords(index, value, fieldName(key), key == SystemKey::description ? InProperty : OnlyByField);
}

} // namespace

QStringList searchWords(const QString &text)
{
    static const QRegularExpression accents(R"([\x{300}-\x{36F}])");
    static const QRegularExpression boundary(
        R"([\p{Z}\p{P}\p{Cc}+=<>|~^`$]+|(?<=[\p{Ll}\p{Nd}])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words =
        text.normalized(QString::NormalizationForm_KD).remove(accents).split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toCaseFolded().left(maxWordLength);
    return words;
}

QList<IndexedWord> indexedWords(const EntityId &entity, const Metadata &metadata)
{
    QList<IndexedWord> index;
    if (metadata == Metadata{})
        return index;
    addWords(index, entity.name(), "name", InName);
    addWords(index, entity.value("namespace"), "namespace", OnlyByField);
    addWords(index, entity.type(), "type", OnlyByField);
    for (const QString &tag : metadata.system.tags + metadata.user.tags)
        addWords(index, tag, "tag", InTag);
    for (const auto &[key, value] : metadata.user.properties.asKeyValueRange())
        addWords(index, value, fieldName(key), InProperty);
    for (const auto &[key, value] : metadata.system.properties.asKeyValueRange())
        addSystemProperty(index, key, value);
    return index;
}

QList<QueryTerm> parseQuery(const SearchRequest &request)
{
    const QStringList pieces = request.query.simplified().split(' ', Qt::SkipEmptyParts).mid(0, maxQueryTerms);
    if (pieces.isEmpty())
        return {{.isPrefix = true}};

    QList<QueryTerm> terms;
    for (const QString &piece : pieces) {
        const bool isBeingTyped = request.isUnfinished && &piece == &pieces.last() && !request.query.back().isSpace();
        QueryTerm term{.isPrefix = piece.endsWith('*') || isBeingTyped, .isRequired = piece.startsWith('+')};
        const QString text = piece.mid(term.isRequired ? 1 : 0);
        const qsizetype colon = text.indexOf(':');
        term.field = fieldName(text.left(std::max<qsizetype>(colon, 0)));
        term.words = searchWords(text.mid(colon + 1));
        if (!term.words.isEmpty() || term.isPrefix)
            terms << term;
    }
    return terms;
}

} // namespace lakehand
