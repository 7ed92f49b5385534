#include "storage/metadata/sql/TextIndex.h"

namespace lakehand::textIndex {

namespace {

QString expressionOf(const Clause &clause, bool isPostgres)
{
    const QChar quote = isPostgres ? '\'' : '"';
    QStringList alternatives;
    for (const TokenGroup &group : clause.groups) {
        const QString link = group.isPhrase ? (isPostgres ? " <-> " : " + ") : isPostgres ? " & " : " AND ";
        alternatives << '(' + (quote + group.tokens.join(quote + link + quote) + quote)
                + (!group.isPrefix  ? ""
                       : isPostgres ? ":*"
                                    : "*")
                + ')';
    }
    return alternatives.join(isPostgres ? " | " : " OR ");
}

} // namespace

Result<> add(Session &session, qint64 key, const QStringList &tokens)
{
    QStringList words = tokens;
    for (qsizetype i = 0; session.isPostgres() && i < words.size(); ++i)
        words[i] = '\'' + words[i] + "':" + QString::number(i + 1);
    LH_TRY(session.execute("INSERT INTO {entity_words} (rowid, words) VALUES (?, ?)", {key, words.join(' ')}));
    return {};
}

Result<> remove(Session &session, qint64 key)
{
    LH_TRY(session.execute("DELETE FROM {entity_words} WHERE rowid = ?", {key}));
    return {};
}

Result<std::vector<qint64>> find(Session &session, const Clause &clause)
{
    return keysOf(session,
                  QString("SELECT rowid AS k FROM {entity_words} WHERE words %1")
                      .arg(session.isPostgres() ? "@@ CAST(? AS tsquery)" : "MATCH ?"),
                  {expressionOf(clause, session.isPostgres())});
}

Result<std::vector<qint64>> keysOf(Session &session, const QString &select, const QVariantList &values)
{
    const QString joined = session.isPostgres() ? "string_agg(CAST(k AS TEXT), ',')" : "CAST(group_concat(k) AS BLOB)";
    const QByteArray text =
        LH_TRY(session.query(QString("SELECT %1 FROM (%2) found").arg(joined, select), values))[0][0].toByteArray();
    std::vector<qint64> keys(text.isEmpty() ? 0 : 1);
    for (const char digit : text) {
        if (digit == ',')
            keys.push_back(0);
        else
            keys.back() = keys.back() * 10 + (digit - '0');
    }
    return keys;
}

} // namespace lakehand::textIndex
