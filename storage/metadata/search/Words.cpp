#include "storage/metadata/search/Words.h"

namespace lakehand {

namespace {

constexpr qsizetype longestWord = 100;

bool separatesWords(char32_t character)
{
    if (character < 0x80)
        return !QChar::isLetterOrNumber(character);
    const QChar::Category category = QChar::category(character);
    return QChar::isSpace(character) || QChar::isPunct(character)
        || (category >= QChar::Other_Control && category <= QChar::Other_Surrogate);
}

QString cutWord(QString word)
{
    if (word.size() > longestWord)
        word.truncate(word[longestWord].isLowSurrogate() ? longestWord - 1 : longestWord);
    return word;
}

QString folded(QStringView word)
{
    if (std::ranges::all_of(word, [](QChar character) { return character.unicode() < 0x80; }))
        return cutWord(word.toString().toLower());
    // Accents are marks once decomposed, but for these.
    static const QHash<QChar, QString> plain{{u'ß', "ss"}, {u'ø', "o"},  {u'ł', "l"}, {u'đ', "d"},
                                             {u'ı', "i"},  {u'æ', "ae"}, {u'œ', "oe"}};
    QString text;
    for (const QChar character : word.toString().normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        const char16_t code = character.unicode();
        const bool isAccent = (code >= 0x300 && code <= 0x36F) || code == 0xFE0F;
        if (!isAccent && (character.isSurrogate() || !separatesWords(code)))
            text += plain.value(character, character);
    }
    return cutWord(text);
}

} // namespace

QList<Word> findWords(const QString &text)
{
    QList<Word> words;
    qsizetype start = 0;
    const auto finish = [&](qsizetype end) {
        if (const QString word = end > start ? folded(QStringView(text).sliced(start, end - start)) : QString();
            !word.isEmpty())
            words.append({word, start, end});
        start = end;
    };
    char32_t previous = ' ';
    for (qsizetype i = 0; i < text.size();) {
        const bool isPair = text[i].isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate();
        const char32_t character = isPair ? QChar::surrogateToUcs4(text[i], text[i + 1]) : text[i].unicode();
        const qsizetype next = i + (isPair ? 2 : 1);
        const bool startsHump = QChar::isUpper(character)
            && (QChar::isLower(previous)
                || (QChar::isLetterOrNumber(previous) && next < text.size() && text[next].isLower()
                    && (QChar::isDigit(previous) || (next + 1 < text.size() && text[next + 1].isLower()))));
        const auto standsAlone = [](char32_t code) {
            return code >= 0x2E80 && QChar::script(code) == QChar::Script_Han;
        };
        if (separatesWords(character)) {
            finish(i);
            start = next;
        } else if (startsHump || standsAlone(character) || standsAlone(previous)) {
            finish(i);
        }
        previous = QChar::isMark(character) ? previous : character;
        i = next;
    }
    finish(text.size());
    return words;
}

QStringList searchWords(const QString &text)
{
    return findWords(text) | std::views::transform(&Word::text) | std::ranges::to<QStringList>();
}

QString runTogether(const QStringList &words)
{
    return cutWord(words.join(QString()));
}

} // namespace lakehand
