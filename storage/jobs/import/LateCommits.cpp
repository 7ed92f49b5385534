#include "storage/jobs/import/LateCommits.h"

#include <QDeadlineTimer>
#include <QThread>

namespace lakehand {

Result<QString> settledBound(Extract &source, const Column &cursor, const QString &candidate,
                             std::chrono::seconds patience, LastValue &state, const Task &task)
{
    Connection &connection = source.connection();
    const std::optional<QStringList> atFirst = LH_TRY(connection.openWriters(source.relation(), cursor.type));
    if (!atFirst) {
        task.notice(
            Tr::tr("This database does not show its open transactions, so a row that commits late could be missed. "
                   "--look-back guards against that."));
        return candidate;
    }

    QStringList open = *atFirst;
    const auto stillOpen = [&](QStringList writers) {
        // A transaction that is prepared takes a new id, so any prepared one may be one of ours.
        writers.removeIf([&](const QString &writer) { return !open.contains(writer) && !open.contains("prepared"); });
        return writers;
    };
    const QDeadlineTimer deadline(patience);
    while (!stillOpen(*atFirst).isEmpty() && !deadline.hasExpired()) {
        task.report({Tr::tr("Waiting for open transactions")});
        QThread::msleep(50);
        LH_TRY(task.checkStop());
        open = LH_TRY(connection.openWriters(source.relation(), cursor.type)).value_or(QStringList());
    }
    LH_TRY(source.renewSnapshot());

    const QStringList blockers = stillOpen(*atFirst);
    if (blockers.isEmpty()) {
        state.heldValue.clear();
        state.heldFor.clear();
        return candidate;
    }
    QStringList processes;
    for (const QString &writer : blockers)
        processes << writer.section(':', 0, 0);
    task.notice(Tr::tr("The last value is held back, since open transactions (%1) may still add rows below %2. A later "
                       "run goes on from there.")
                    .arg(processes.join(", "), candidate));
    if (!stillOpen(state.heldFor).isEmpty())
        return QString();
    state.heldFor = blockers;
    return std::exchange(state.heldValue, candidate);
}

} // namespace lakehand
