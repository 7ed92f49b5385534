#pragma once

#include "storage/core/Result.h"
#include "storage/core/Secret.h"

#include <QList>

#include <functional>
#include <stop_token>

namespace lakehand {

/// A value as text. No value at all stands for NULL.
using Cell = std::optional<QString>;

struct Progress
{
    QString stage{};
    qint64 done = 0;
    qint64 total = -1; ///< An estimate, or -1 if there is none.

    bool operator==(const Progress &) const = default;
};

/// Whoever last changed a saved object.
struct Author
{
    QString kind{}; ///< Of the object, as its command names it.
    QString name{};
    QString user{}; ///< Empty if nobody is known.

    bool operator==(const Author &) const = default;
};

/// How long work talks to whoever started it. Every callback is optional, and may be called from any thread.
struct Task
{
    std::stop_token stop{};
    std::function<void(const Progress &)> onProgress{};
    std::function<void(const QString &)> onNotice{};
    std::function<Result<Secret>(const QString &prompt)> onPasswordNeeded{};
    std::function<Result<>(const Error &reason, const QList<Cell> &row)> onReject{};
    /// Of each saved object that the work carries out. On a shared store it may do only what all of them may.
    QList<Author> authors{};

    Result<> checkStop() const;
    void report(const Progress &progress) const;
    void notice(const QString &message) const;
    /// Waits before another attempt, longer after each failure and never in step with others. Stopping ends the wait.
    Result<> backOff(int failures) const;
    /// Sets a bad row aside. Unless that is allowed, `reason` is the result.
    Result<> reject(const Error &reason, const QList<Cell> &row) const
    {
        return onReject ? onReject(reason, row) : fail(reason);
    }
    Result<Secret> askPassword(const QString &prompt) const;
};

std::unexpected<Error> cancelled();

/// Runs `work` on `count` threads and waits for them. The first failure stops the others and is the result.
Result<> runInParallel(int count, const Task &task, const std::function<Result<>(int worker, const Task &)> &work);

} // namespace lakehand
