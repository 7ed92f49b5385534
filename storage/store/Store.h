#pragma once

#include "storage/core/Secret.h"
#include "storage/store/Versions.h"

#include <functional>
#include <mutex>
#include <vector>

namespace lakehand {

struct PostgresAddress
{
    QString host{};
    int port = 0;
    QString database{};
    QString schema{}; ///< A plain name. It is created if it is missing.
    QString user{};
    Secret password{};
    QString sslMode{};
    QString authorityFile{};
};

/// The database that holds jobs, runs, datasets and metadata. Any thread, and any number of processes, may use it.
class Store
{
    Q_DISABLE_COPY_MOVE(Store)

public:
    /// The file that `url` names: `sqlite:PATH`, `jdbc:sqlite:PATH` or a plain path.
    static Result<QString> pathOf(const QString &url);

    /// Creates the store or brings it up to date. One from a newer release is refused and left untouched.
    static Result<std::unique_ptr<Store>> open(const QString &url, const QList<Migration> &versions = storeVersions());
    static Result<std::unique_ptr<Store>> open(const PostgresAddress &address, const QList<Migration> &versions);
    ~Store();

    const QString &path() const { return m_path; }
    int version() const { return m_version; }

    /// Calls `work(Session &)` in one transaction, and returns the Result that it returns.
    template <typename Work>
    auto read(const Work &work) const
    {
        return transact(Session::Access::Read, work);
    }

    /// As read(). The changes are kept only if `work` succeeds.
    template <typename Work>
    auto write(const Work &work) const
    {
        return transact(Session::Access::Write, work);
    }

private:
    using Body = std::function<Result<>(Session &)>;

    Store(const QString &path, int version);

    template <typename Work>
    auto transact(Session::Access access, const Work &work) const -> std::invoke_result_t<Work, Session &>
    {
        std::invoke_result_t<Work, Session &> result = fail(Error{});
        LH_TRY(inTransaction(access, [&](Session &session) -> Result<> {
            LH_TRY(requireOwnVersion(session));
            result = work(session);
            return result ? Result<>() : fail(result.error());
        }));
        return result;
    }

    Result<> inTransaction(Session::Access access, const Body &body) const;
    Result<> withSession(const Body &body) const;
    Result<std::unique_ptr<QSqlDatabase>> borrowConnection() const;
    Result<int> supportedVersion(Session &session) const;
    Result<> requireOwnVersion(Session &session) const;
    Result<> upgrade(const QList<Migration> &versions) const;

    QString m_path;
    std::optional<PostgresAddress> m_server;
    int m_version;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<QSqlDatabase>> m_idle;
};

} // namespace lakehand
