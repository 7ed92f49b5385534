#pragma once

#include "storage/spaces/Tablespace.h"

#include <QWidget>

namespace lakehand {

/// A bar for each of the largest things in a folder.
class UsageChart : public QWidget
{
    Q_OBJECT

public:
    UsageChart();

    void setEntries(const QString &folderName, QList<StorageEntry> entries);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QList<std::pair<QString, qint64>> m_bars;
};

} // namespace lakehand
