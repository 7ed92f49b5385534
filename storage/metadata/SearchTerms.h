#pragma once

#include "storage/metadata/MetadataStorage.h"

namespace lakehand {

/// Cuts text into words without case or accents. `orderItems`, `order_items` and `Order Items` give the same two.
QStringList searchWords(const QString &text);

/// A word under which an entity can be found.
struct IndexedWord
{
    QString word;
    QString field;
    int weight; ///< How much a match counts. At 0, only a `field:word` term finds it.
};

QList<IndexedWord> indexedWords(const EntityId &entity, const Metadata &metadata);

/// One term of a query. It matches where one field has all its words, or has them run together.
struct QueryTerm
{
    QString field{};       ///< Empty for any.
    QStringList words{};   ///< Empty, with isPrefix, for any.
    bool isPrefix = false; ///< The last word need only begin a word.
    bool isRequired = false;
};

/// Any text is a query. A blank one matches everything.
QList<QueryTerm> parseQuery(const SearchRequest &request);

} // namespace lakehand
