#pragma once

#include "models/LakeSession.h"
#include "ui/common/Widgets.h"

namespace lakehand {

/// Where a saved incremental job's next run starts, with buttons to change that.
class LastValueBar : public QWidget
{
    Q_OBJECT

public:
    LastValueBar(LakeSession &session, const std::function<void()> &reloadData);

    /// An empty name hides the bar.
    void setJob(const QString &name);

private:
    void reload();
    void showHistory();
    void save(const QString &value);

    LakeSession &m_session;
    QString m_job;
    QString m_value;
    TextLabel *m_text = new TextLabel;
    Request m_request;
};

} // namespace lakehand
