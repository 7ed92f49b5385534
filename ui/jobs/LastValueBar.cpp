#include "ui/jobs/LastValueBar.h"

#include "ui/common/Dialogs.h"

#include <QBoxLayout>
#include <QPushButton>

namespace lakehand {

LastValueBar::LastValueBar(LakeSession &session)
    : m_session(session)
    , m_request(session)
{
    QPushButton *edit = makeButton("editLastValue", Tr::tr("Edit…"), "edit", [this] {
        askForText(this, Tr::tr("Last Value"),
                   Tr::tr("The next run goes on from this value. It is now \"%1\".").arg(m_value), QLineEdit::Normal,
                   [this](const std::optional<QString> &value) {
                       if (value && !value->trimmed().isEmpty())
                           save(value->trimmed());
                   });
    });
    QPushButton *reset = makeButton("resetLastValue", Tr::tr("Reset…"), "refresh", [this] {
        confirm(
            this,
            Tr::tr(
                "The next run will read every row. Unless the job merges, rows that the dataset has will be repeated."),
            Tr::tr("Reset"), [this] { save({}); });
    });
    m_text->setWordWrap(false);
    setLayout(makeRow({m_text, edit, reset, nullptr}));
    connect(&session, &LakeSession::stale, this, &LastValueBar::reload);
    hide();
}

void LastValueBar::setJob(const QString &name)
{
    setVisible(!name.isEmpty());
    if (std::exchange(m_job, name) != name)
        reload();
}

void LastValueBar::reload()
{
    if (m_job.isEmpty())
        return;
    m_request.start([job = m_job](const Lake &lake, const Task &) { return lake.jobs().lastValue(job); },
                    [this](const Result<QString> &value) {
                        m_value = value.value_or(QString());
                        m_text->setText(m_value.isEmpty() ? Tr::tr("Last value: none yet")
                                                          : Tr::tr("Last value: %1").arg(m_value));
                    });
}

void LastValueBar::save(const QString &value)
{
    m_session.change(
        this, [job = m_job, value](const Lake &lake, const Task &) { return lake.jobs().setLastValue(job, value); },
        [this](const Result<> &saved) {
            if (!saved)
                showError(this, saved.error());
        });
}

} // namespace lakehand
