#pragma once

#include "storage/commits/Commit.h"

#include <QHash>

namespace lakehand {

/// The rows at the edge of what an incremental job has read. It is kept beside the data, so it moves with it.
/// The next run reads from `from` again, and passes over these rows, so that a late or tied row is neither lost nor
/// repeated.
struct Window
{
    static constexpr qsizetype maxRows = 2'000'000;

    QString lastValue{};
    QString from{}; ///< Empty if the rows could not be kept, and the next run must start strictly after lastValue.
    QStringList columns{}; ///< Those that the digests cover.
    std::vector<quint64> digests{};

    static Result<std::optional<Window>> read(const Tablespace &space, const Uri &table, const QString &job);
    Result<> stage(const Commit &commit, const QString &job) const;

    bool operator==(const Window &) const = default;
};

} // namespace lakehand
