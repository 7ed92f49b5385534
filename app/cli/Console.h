#pragma once

#include "storage/core/Task.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <mutex>

namespace lakehand {

/// The terminal. Results go to stdout; messages, progress and questions go to stderr. Any thread may call it.
class Console
{
public:
    Console(bool printsJson, bool assumesYes, std::stop_token stop);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    /// Prints `json` under --json, and `lines` otherwise.
    void result(const QJsonObject &json, const QStringList &lines);
    /// Under --json, this is one line of JSON that also names the kind of error.
    void failure(const Error &error);
    void message(const QString &text);
    /// Succeeds under --yes, or if the person at the terminal agrees.
    Result<> confirm(const QString &consequence);

    /// Reports to this console, and stops on Ctrl-C.
    Task task();

    /// Rows as aligned columns.
    static QStringList table(const QList<QStringList> &rows);

private:
    void showProgress(const Progress &progress);
    void clearProgress();
    Result<QString> ask(const QString &prompt, bool isSecret);

    const bool m_printsJson;
    const bool m_assumesYes;
    const std::stop_token m_stop;
    std::mutex m_mutex;
    QElapsedTimer m_sinceProgress;
    bool m_showsProgress = false;
};

} // namespace lakehand
