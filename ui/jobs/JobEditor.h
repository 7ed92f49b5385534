#pragma once

#include "models/RunsModel.h"
#include "ui/common/FormPage.h"

namespace lakehand {

class SourcePane;

class JobEditor : public FormPage
{
    Q_OBJECT

public:
    /// Opens the saved job `name`. If that is empty, starts a new job from `start`.
    JobEditor(LakeSession &session, RunsModel &runs, const QString &name, const Job &start);

    /// The job as it stands in the form.
    Job job() const;
    /// Saves, then runs, unless there are problems.
    void run();

protected:
    QList<Problem> problems() const override { return problemsOf(job()); }
    bool canSaveWithProblems() const override { return true; }
    Load writer() override;

private:
    /// The job as last read or saved. Worker threads write it, hence the lock.
    class Stored
    {
    public:
        Job get() const;
        OptionValues set(const Job &job);

    private:
        mutable std::mutex m_mutex;
        Job m_job;
    };

    void buildBody();
    void showDraft();
    void testConnection();
    void suggestTargets();
    void showOutcome(const Result<Run> &run);

    RunsModel &m_runs;
    std::shared_ptr<Stored> m_stored = std::make_shared<Stored>();
    SourcePane *m_source;
    StatusLine *m_connection;
    QPushButton *m_run;
    QPushButton *m_openDataset;
    QString m_dataset;
    Request m_test;
    Request m_targets;
};

} // namespace lakehand
