#pragma once

#include <QStringList>

namespace lakehand {

/// A word without case or accents, and where it stood in its text.
struct Word
{
    QString text;
    qsizetype start;
    qsizetype end;
};

/// `orderItems`, `order_items` and `Order Items` give the same two. Each Han character is a word.
QList<Word> findWords(const QString &text);
QStringList searchWords(const QString &text);
/// The words as one, cut to the length of the longest word.
QString runTogether(const QStringList &words);

} // namespace lakehand
