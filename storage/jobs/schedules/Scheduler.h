#pragma once

#include "storage/core/Text.h"
#include "storage/jobs/ActiveRun.h"
#include "storage/jobs/JobTool.h"
#include "storage/jobs/schedules/Alerts.h"
#include "storage/jobs/schedules/Schedule.h"
#include <QSet>
#include <future>
#include <map>

namespace lakehand {

class Jobs;
class Workflows;

/// Runs what is due. Any number of schedulers may share a store: each step of a firing is one transaction, so each due
/// time is taken by just one of them.
class Scheduler
{
    Q_DISABLE_COPY_MOVE(Scheduler)
public:
    static Options options();

    /// `values` are of options(). Their alerts are for every schedule, beside its own.
    Scheduler(const RuntimeContext &context, const Jobs &jobs, const Workflows &workflows, const OptionValues &values,
              std::function<qint64()> clock = nowInMilliseconds);
    ~Scheduler() = default;

    /// Until the task is stopped, which stops its runs and leaves them to the next scheduler. It outlasts a store that
    /// is away for a while.
    Result<> run(const Task &task);
    /// Until nothing is due and its runs have ended. It waits for no retry.
    Result<> runDue(const Task &task);

private:
    struct Round
    {
        qint64 now = 0;
        QList<Schedule> changed{};
        QList<Schedule> started{};
        QList<std::pair<Alert, Schedule>> alerts{};
        QStringList ended{}; ///< The tokens of our attempts whose outcomes it records.
    };

    Result<> loop(const Task &task, bool endsWhenIdle);
    Result<> tick(const Task &task);
    Result<Round> planRound(Session &session, const Task &task);
    Result<QList<Alert>> settleAttempt(Session &session, Schedule &schedule, const Round &round,
                                       const Task &task) const;
    Result<> attempt(const Schedule &schedule, const Task &task) const;
    void raise(const Alert &alert, const Schedule &schedule, const Task &task);
    void noticeOnce(const QString &message, const Task &task);

    RuntimeContext m_context;
    const Jobs &m_jobs;
    const Workflows &m_workflows;
    OptionValues m_values;
    std::function<qint64()> m_clock;
    QSet<QString> m_noticed;
    std::map<QString, std::shared_future<Result<>>> m_attempts; ///< By token.
    std::vector<std::future<void>> m_alerts;
};

} // namespace lakehand
