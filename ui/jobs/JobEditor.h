#pragma once

#include "models/RunsModel.h"
#include "ui/common/FormPage.h"

namespace lakehand {

class LastValueBar;
class SourcePane;

class JobEditor : public FormPage
{
    Q_OBJECT

public:
    /// A job at revision 0 is a new one.
    JobEditor(LakeSession &session, RunsModel &runs, const Job &job, const QStringList &notices = {});

    /// The job as it stands in the form.
    Job job() const;
    /// Each of these saves first, and does nothing while there are problems.
    void run();
    void runWithOverrides();
    void verify();

protected:
    QList<Problem> problems() const override { return problemsOf(job()); }
    bool canSaveWithProblems() const override { return true; }
    Load writer() override;

private:
    /// The job as last saved. A worker thread writes it, hence the lock.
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
    void suggestNames();
    void saveThen(const std::function<void()> &next);
    void start(const Job &job);
    void compare(bool repairs);

    RunsModel &m_runs;
    std::shared_ptr<Stored> m_stored = std::make_shared<Stored>();
    SourcePane *m_source;
    LastValueBar *m_lastValue;
    QPushButton *m_run;
    QPushButton *m_openDataset;
    QString m_dataset;
    Request m_test;
    Request m_names;
    Request m_comparison;
};

} // namespace lakehand
