#include "storage/metadata/search/Document.h"

#include "storage/metadata/search/Words.h"

#include <QCryptographicHash>

namespace lakehand {

namespace {

/// "struct<a:int>" is a struct, and an Avro type may be a union with null, or an object.
QString plainTypeOf(const QJsonValue &type)
{
    if (type.isObject())
        return plainTypeOf(type["type"]);
    for (const QJsonValue branch : type.toArray()) {
        if (branch != "null")
            return plainTypeOf(branch);
    }
    return type.toString().section('<', 0, 0).section('(', 0, 0);
}

void addField(QList<IndexedText> &texts, Scope scope, const QString &name, const QString &type)
{
    texts.append({scope, Tier::Column, "column", name, {"column"}});
    texts.append({scope, Tier::OnlyByField, "column", type, {qualifierOf(name)}});
}

/// Takes Lakehand's own JSON, Avro's and Spark's.
void addFields(QList<IndexedText> &texts, Scope scope, const QJsonValue &node, bool isField)
{
    static const QRegularExpression nested(R"([<,]([^<>,:]+):(\w+))");
    for (const QJsonValue item : node.toArray())
        addFields(texts, scope, item, isField);
    if (!node.isObject())
        return;
    if (isField) {
        addField(texts, scope, node["name"].toString(), plainTypeOf(node["type"]));
        if (const QString comment = node["comment"].toString(node["doc"].toString()); !comment.isEmpty())
            texts.append({scope, Tier::Property, "comment", comment, {"comment"}});
        if (const QString type = node["type"].toString(); type.contains(':')) {
            for (const QRegularExpressionMatch &match : nested.globalMatch(type))
                addField(texts, scope, match.captured(1), match.captured(2));
        }
    }
    const QJsonObject object = node.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member->isObject() || member->isArray())
            addFields(texts, scope, *member, member.key() == "columns" || member.key() == "fields");
    }
}

void addProperty(QList<IndexedText> &texts, Scope scope, const QString &key, const QString &value)
{
    // Paths, sizes and times would make a plain word match nearly everything.
    static const QSet<QString> quietKeys{SystemKey::corrected,
                                         SystemKey::creationTime,
                                         SystemKey::entityName,
                                         SystemKey::rowCount,
                                         SystemKey::source,
                                         SystemKey::sourceJob,
                                         "type",
                                         "format",
                                         "location",
                                         "partitioned-by",
                                         "size",
                                         "update-time"};
    texts.append({scope, Tier::OnlyByField, "properties", key, {"properties"}});
    if (key != SystemKey::schema) {
        const bool isQuiet = scope == Scope::System && quietKeys.contains(key);
        texts.append({scope, isQuiet ? Tier::OnlyByField : Tier::Property, key, value, {qualifierOf(key)}});
    } else if (const QJsonDocument schema = QJsonDocument::fromJson(value.toUtf8()); schema.isObject()) {
        addFields(texts, scope, schema.object(), false);
    } else {
        texts.append({scope, Tier::Column, "column", value, {"column"}});
    }
}

} // namespace

QList<IndexedText> indexedTexts(const EntityId &entity, const Metadata &metadata)
{
    QList<IndexedText> texts{{Scope::System, Tier::Name, "name", entity.name(), {"name", qualifierOf(entity.type())}},
                             {Scope::System, Tier::OnlyByField, "type", entity.type(), {"type"}}};
    if (const QString space = entity.value("namespace"); !space.isEmpty())
        texts.append({Scope::System, Tier::OnlyByField, "namespace", space, {"namespace"}});
    for (const Scope scope : {Scope::User, Scope::System}) {
        for (const QString &tag : metadata.in(scope).tags)
            texts.append({scope, Tier::Tag, "tag", tag, {"tag"}});
        for (const auto &[key, value] : metadata.in(scope).properties.asKeyValueRange())
            addProperty(texts, scope, key, value);
    }
    std::ranges::stable_partition(texts, [](const IndexedText &text) { return text.text.size() < 1000; });
    return texts;
}

QStringList indexTokens(const EntityId &entity, const Metadata &metadata)
{
    // PostgreSQL holds a megabyte to a document, and a character may take three bytes.
    constexpr qsizetype mostCharacters = 300'000;
    constexpr qsizetype mostWordsRunTogether = 8;
    QStringList tokens{exactNamePrefix + runTogether(searchWords(entity.name()))};
    qsizetype characters = 0;
    for (const IndexedText &text : indexedTexts(entity, metadata)) {
        const QStringList words = searchWords(text.text);
        QStringList prefixes;
        for (const QString &qualifier : text.qualifiers)
            prefixes << qualifierPrefix(text.scope, qualifier);
        if (text.tier != Tier::OnlyByField)
            prefixes.prepend(tierPrefix(text.scope, text.tier));
        for (const QString &prefix : std::as_const(prefixes)) {
            const auto add = [&](const QString &word) {
                characters += prefix.size() + word.size() + 2;
                if (characters < mostCharacters)
                    tokens << prefix + word;
            };
            std::ranges::for_each(words, add);
            if (words.size() != 1 && words.size() <= mostWordsRunTogether)
                add(runTogether(words));
        }
        // No phrase runs from one text into the next.
        if (prefixes.size() == 1 && characters < mostCharacters)
            tokens << "x";
    }
    return tokens;
}

QString qualifierOf(const QString &key)
{
    const QString plain = runTogether(searchWords(key));
    return plain == "tags" ? "tag" : plain == "schema" || plain == "columns" ? "column" : plain;
}

QString tierPrefix(Scope scope, Tier tier)
{
    return QString(scope == Scope::System ? 's' : 'u') + QChar('0' + int(tier));
}

QString qualifierPrefix(Scope scope, const QString &qualifier)
{
    // Of one length, so that no key's tokens begin with another's.
    return (scope == Scope::System ? 'p' : 'q')
        + QCryptographicHash::hash(qualifier.toUtf8(), QCryptographicHash::Md5).first(5).toHex();
}

FacetValues facetValuesOf(const EntityId &entity, const Metadata &metadata)
{
    QStringList tags = metadata.system.tags + metadata.user.tags;
    tags.sort();
    tags.removeDuplicates();
    return {entity.type(), entity.value("namespace"), tags, entity.name().startsWith('_') && entity.type() != "field"};
}

QString sortableName(const EntityId &entity)
{
    return entity.name().toCaseFolded().left(200);
}

QString sortableCreationTime(const Metadata &metadata)
{
    // CDAP's are milliseconds, which must sort as numbers.
    return metadata.system.properties[SystemKey::creationTime].left(40).rightJustified(20, '0');
}

} // namespace lakehand
