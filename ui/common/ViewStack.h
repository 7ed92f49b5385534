#pragma once

#include "storage/core/Result.h"
#include "ui/common/Widgets.h"

#include <QStackedWidget>

namespace lakehand {

/// A view, or in its place a centred message that says why there is nothing to see.
class ViewStack : public QStackedWidget
{
public:
    explicit ViewStack(QWidget *view);

    void showView() { setCurrentIndex(0); }
    void showMessage(const QString &message, Tone tone = Tone::Muted);
    void showError(const Error &error) { showMessage(error.message, Tone::Bad); }
    /// Given the number of rows, shows the view, or the error, or `ifEmpty`.
    void showOutcome(const Result<qsizetype> &rows, const QString &ifEmpty);

private:
    TextLabel *m_message = new TextLabel;
};

} // namespace lakehand
