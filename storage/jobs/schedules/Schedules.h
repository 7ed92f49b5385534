#pragma once

#include "storage/jobs/schedules/Schedule.h"

namespace lakehand {

class Jobs;
class Store;
class Workflows;

/// Saves schedules. Those that it gives from a shared store have their alerts masked. Any thread may call it.
class Schedules
{
public:
    Schedules(const Store &store, const Jobs &jobs, const Workflows &workflows)
        : m_store(store)
        , m_jobs(jobs)
        , m_workflows(workflows)
    {}

    Result<QList<Schedule>> list() const;
    Result<Schedule> named(const QString &name) const;
    /// Refuses what is neither a job nor a workflow, or cannot run with nobody there.
    Result<> checkSchedulable(const QString &name) const;
    /// Lays `changes` over the schedule that there is, if there is one. An empty value restores a default.
    Result<Schedule> set(const QString &name, const OptionValues &changes) const;
    Result<> remove(const QString &name) const;

private:
    Schedule shown(Schedule schedule) const;

    const Store &m_store;
    const Jobs &m_jobs;
    const Workflows &m_workflows;
};

} // namespace lakehand
