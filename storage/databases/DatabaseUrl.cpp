#include "storage/databases/DatabaseUrl.h"

#include "storage/core/Uri.h"

#include <QUrl>

namespace lakehand {

namespace {

QString percentDecoded(const QString &text)
{
    static const QRegularExpression strayPercent("%(?![0-9A-Fa-f]{2})");
    return QUrl::fromPercentEncoding(QString(text).replace(strayPercent, "%25").toUtf8());
}

// People leave @ and / in passwords unescaped, so the sign-in part runs to the last @ before any parameter.
constexpr auto signInPattern = R"((?<user>[^:/?@]*)(?::(?<password>(?:(?!\?\w+=).)*))?@)";

} // namespace

Result<DatabaseUrl> DatabaseUrl::parse(const QString &text)
{
    static const QRegularExpression file(R"(\A(?:jdbc:)?sqlite:(?://)?(.+)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = file.match(text.trimmed()); match.hasMatch())
        return DatabaseUrl{.scheme = "sqlite", .database = Uri::fromLocalPath(match.captured(1)).path()};

    static const QRegularExpression server(
        QString(
            R"(\A(?:jdbc:)?(?<scheme>[a-z][a-z0-9]*):(?://(?:%1)?(?<hosts>[^/?]*)/?)?(?<name>[^?]*)(?:\?(?<query>.*))?\z)")
            .arg(signInPattern),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = server.match(text.trimmed());
    if (!match.hasMatch() || match.captured("scheme").compare("sqlite", Qt::CaseInsensitive) == 0) {
        return fail(ErrorKind::Usage,
                    Tr::tr("This is not a database URL. Write postgresql://HOST/DATABASE or "
                           "sqlite:PATH, with or without jdbc: in front."));
    }

    DatabaseUrl url{match.captured("scheme").toLower(), percentDecoded(match.captured("hosts")),
                    percentDecoded(match.captured("name")), percentDecoded(match.captured("user")),
                    Secret(percentDecoded(match.captured("password")))};
    if (url.scheme == "postgres")
        url.scheme = "postgresql";
    for (const QString &parameter : match.captured("query").split('&', Qt::SkipEmptyParts)) {
        const QString key = parameter.section('=', 0, 0);
        const QString value = percentDecoded(parameter.section('=', 1));
        if (key.compare("user", Qt::CaseInsensitive) == 0)
            url.user = value;
        else if (key.compare("password", Qt::CaseInsensitive) == 0)
            url.password = Secret(value);
        else
            url.parameters.insert(key, value);
    }
    return url;
}

QString DatabaseUrl::toDisplayString() const
{
    return isFile() ? scheme + ':' + database : scheme + "://" + hosts + '/' + database;
}

QString withoutPassword(const QString &url)
{
    static const QRegularExpression signIn(QString("://%1").arg(signInPattern));
    static const QRegularExpression parameter(R"((?<=[?&])\w*password=[^&]*&?|(?<=;)\w*password=[^;]*;?)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression danglingSeparator(R"([?&;]\z)");
    QString clean = url;
    if (clean.contains(parameter))
        clean.remove(parameter).remove(danglingSeparator);
    if (const QRegularExpressionMatch match = signIn.match(clean); match.hasCaptured("password"))
        clean.remove(match.capturedStart("password") - 1, match.capturedLength("password") + 1);
    return clean;
}

} // namespace lakehand
