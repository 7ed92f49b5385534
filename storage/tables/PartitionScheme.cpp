#include "storage/tables/PartitionScheme.h"

#include "storage/records/PartitionPath.h"

#include <QRegularExpression>

namespace lakehand {

std::optional<QStringList> PartitionScheme::valuesOf(const QString &folder, const QStringList &fields) const
{
    if (folder.isEmpty() || extractor == Extractor::none)
        return std::nullopt;
    QStringList values = folder.split('/');
    for (qsizetype i = 0; i < values.size(); ++i) {
        if (isHiveStyle || values[i].startsWith(fields.value(i) + '='))
            values[i] = values[i].mid(values[i].indexOf('=') + 1);
        if (decodes)
            values[i] = unescapePartitionText(values[i]);
    }
    if (extractor == Extractor::day || extractor == Extractor::hour) {
        static const QRegularExpression time(R"(\A\d{4}(?:/\d\d?)+\z)");
        if (values.size() != (extractor == Extractor::day ? 3 : 4) || !values.join('/').contains(time))
            return std::nullopt;
        for (QString &part : values)
            part = part.rightJustified(2, '0');
    }
    // One time field may span several folders, as in 2024/01/15.
    if (extractor != Extractor::multiPart)
        values = {values.join('-')};
    return values.size() == fields.size() ? std::optional(values) : std::nullopt;
}

QString inferExtractor(const QStringList &fields, const QStringList &folders)
{
    if (fields.size() != 1)
        return fields.isEmpty() ? Extractor::none : Extractor::multiPart;
    const auto allMatch = [&](const QString &pattern) {
        return !folders.isEmpty() && folders.filter(QRegularExpression(pattern)).size() == folders.size();
    };
    if (allMatch(R"(\A\d{4}(/\d\d){2}\z)"))
        return Extractor::day;
    if (allMatch(R"(\A\d{4}(/\d\d){3}\z)"))
        return Extractor::hour;
    return allMatch(R"(\A[^/]+=)") ? Extractor::hiveStyle : Extractor::singlePart;
}

} // namespace lakehand
