#pragma once

#include "storage/metadata/Metadata.h"

namespace lakehand {

// Every provider indexes the same tokens, made here, and its own engine only looks them up. So all agree on what
// matches, and no text of a user's ever reaches a query language.

/// How much a match counts.
enum class Tier { OnlyByField = 0, Property = 1, Column = 2, Tag = 4, Name = 8 };

/// One text by which an entity can be found.
struct IndexedText
{
    Scope scope;
    Tier tier;
    QString field; ///< What a result says matched.
    QString text;
    QStringList qualifiers; ///< The K of each K:WORD that finds it, as qualifierOf() gives it.
};

/// In falling order of worth.
QList<IndexedText> indexedTexts(const EntityId &entity, const Metadata &metadata);

/// In order, for phrases. No token has a space, a quote or any other ASCII character but letters and digits.
QStringList indexTokens(const EntityId &entity, const Metadata &metadata);

QString qualifierOf(const QString &key);
/// Each of these three is followed by a word.
QString tierPrefix(Scope scope, Tier tier);
QString qualifierPrefix(Scope scope, const QString &qualifier);
inline constexpr auto exactNamePrefix = "e";

/// What results are filtered and counted by.
struct FacetValues
{
    QString type{};
    QString space{};
    QStringList tags{};
    bool isHidden = false;
};

FacetValues facetValuesOf(const EntityId &entity, const Metadata &metadata);
/// What results sort by.
QString sortableName(const EntityId &entity);
QString sortableCreationTime(const Metadata &metadata);

} // namespace lakehand
