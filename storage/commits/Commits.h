#pragma once

#include "storage/commits/Commit.h"

namespace lakehand {

class TablespaceManager;

/// Starts commits, and recovers those that a dead process left behind.
class Commits
{
public:
    Commits(const Store &store, const TablespaceManager &spaces);

    /// Every recorder must be added before the first recovery.
    void addRecorder(const CommitRecorder &recorder) { m_recorders.insert(recorder.name(), &recorder); }

    /// Takes the lease on `table` and prepares to stage.
    Result<std::unique_ptr<Commit>> begin(const Uri &table, WriteMode mode, const Task &task) const;

    /// Finishes or undoes each abandoned commit. One that cannot be recovered now gives a notice, not a failure.
    /// It waits for its storage to come back, unless `abandons` is set. `only` narrows them to one table.
    Result<> recover(const Task &task, bool abandons = false, const Uri &only = {}) const;

private:
    Result<> recoverOne(const Lease &abandoned, bool abandons, const Task &task) const;

    const Store &m_store;
    const TablespaceManager &m_spaces;
    QMap<QString, const CommitRecorder *> m_recorders;
};

} // namespace lakehand
