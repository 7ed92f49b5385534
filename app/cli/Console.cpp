#include "app/cli/Console.h"

#include "storage/core/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include "storage/core/Json.h"
#include <cstdio>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace lakehand {

namespace {

void writeTo(FILE *stream, const QByteArray &bytes)
{
    std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::ignore = std::fflush(stream);
}

/// Data must not be able to drive the terminal.
QString printable(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

/// A byte at a time, so that Ctrl-C is noticed and nothing past the line is taken from a pipe.
Result<QString> readLine(const std::stop_token &stop)
{
    QByteArray line;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    while (!stop.stop_requested()) {
        if (poll(&input, 1, 100) <= 0)
            continue;
        char byte = 0;
        const bool ended = read(STDIN_FILENO, &byte, 1) != 1;
        if (ended && line.isEmpty())
            return fail(ErrorKind::Failed,
                        Tr::tr("The input ended before an answer came. Without a terminal, use --password-file."));
        if (ended || byte == '\n')
            return QString::fromUtf8(line.endsWith('\r') ? line.chopped(1) : line);
        line += byte;
    }
    return cancelled();
}

} // namespace

Console::Console(bool printsJson, bool assumesYes, std::stop_token stop)
    : m_printsJson(printsJson)
    , m_assumesYes(assumesYes)
    , m_stop(std::move(stop))
{
    m_sinceProgress.start();
}

Console::~Console()
{
    clearProgress();
}

void Console::result(const QJsonObject &json, const QStringList &lines)
{
    const std::scoped_lock lock(m_mutex);
    clearProgress();
    if (m_printsJson)
        writeTo(stdout, QJsonDocument(json).toJson());
    else if (!lines.isEmpty())
        writeTo(stdout, printable(lines.join('\n')).toUtf8() + '\n');
}

void Console::failure(const Error &error)
{
    static const QMap<ErrorKind, QString> kinds{{ErrorKind::Usage, "usage"},
                                                {ErrorKind::NotFound, "not_found"},
                                                {ErrorKind::Conflict, "conflict"},
                                                {ErrorKind::Incompatible, "incompatible_update"},
                                                {ErrorKind::Cancelled, "cancelled"},
                                                {ErrorKind::NeedsConsent, "needs_consent"},
                                                {ErrorKind::NeedsMigration, "needs_migration"},
                                                {ErrorKind::Replaced, "conflict"}};
    message(m_printsJson ? toJsonText({{"error", kinds.value(error.kind, "failed")}, {"message", error.message}})
                         : "lakehand: " + error.message);
}

void Console::message(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    clearProgress();
    writeTo(stderr, printable(text).toUtf8() + '\n');
}

Result<> Console::confirm(const QString &consequence)
{
    if (m_assumesYes)
        return {};
    if (isatty(STDIN_FILENO) == 0)
        return fail(ErrorKind::Usage, Tr::tr("%1 Add --yes to go ahead.").arg(consequence));
    const QString answer = LH_TRY(ask(Tr::tr("%1\nGo ahead? [y/N] ").arg(consequence), false));
    return answer.trimmed().startsWith('y', Qt::CaseInsensitive) ? Result<>() : cancelled();
}

Task Console::task()
{
    return {m_stop, [this](const Progress &progress) { showProgress(progress); },
            [this](const QString &text) { message(text); },
            [this](const QString &prompt) {
                return ask(prompt + ": ", true).transform([](const QString &text) { return Secret(text); });
            }};
}

QStringList Console::table(const QList<QStringList> &rows)
{
    constexpr qsizetype widestPadded = 60;
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < widths.size(); ++i)
            widths[i] = std::clamp(row.value(i).size(), widths[i], widestPadded);
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype i = 0; i < widths.size(); ++i)
            line += row.value(i).replace('\n', "\\n").leftJustified(widths[i]) + "  ";
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines;
}

void Console::showProgress(const Progress &progress)
{
    const bool isTerminal = isatty(STDERR_FILENO) != 0;
    const std::scoped_lock lock(m_mutex);
    if (!m_sinceProgress.hasExpired(isTerminal ? 200 : 10'000))
        return;
    m_sinceProgress.restart();
    QString text = Tr::tr("%1: %2").arg(progress.stage, formatCount(progress.done));
    if (progress.total > progress.done)
        text = Tr::tr("%1 of about %2").arg(text, formatCount(progress.total));
    clearProgress();
    writeTo(stderr, text.toUtf8() + (isTerminal ? "" : "\n"));
    m_showsProgress = isTerminal;
}

void Console::clearProgress()
{
    if (std::exchange(m_showsProgress, false))
        writeTo(stderr, "\r\x1b[K");
}

Result<QString> Console::ask(const QString &prompt, bool isSecret)
{
    termios original{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &original) == 0;
    if (!isTerminal)
        return readLine(m_stop);

    termios silent = original;
    if (isSecret)
        silent.c_lflag = (silent.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    const auto restore = qScopeGuard([&] { tcsetattr(STDIN_FILENO, TCSANOW, &original); });
    writeTo(stderr, printable(prompt).toUtf8());
    return readLine(m_stop);
}

} // namespace lakehand
