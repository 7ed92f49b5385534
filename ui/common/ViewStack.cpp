#include "ui/common/ViewStack.h"

namespace lakehand {

ViewStack::ViewStack(QWidget *view)
{
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(16);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(view);
    addWidget(m_message);
}

void ViewStack::showMessage(const QString &message, Tone tone)
{
    m_message->setText(message);
    m_message->setTone(tone);
    setCurrentWidget(m_message);
}

void ViewStack::showOutcome(const Result<qsizetype> &rows, const QString &ifEmpty)
{
    if (!rows)
        showError(rows.error());
    else if (*rows == 0)
        showMessage(ifEmpty);
    else
        showView();
}

} // namespace lakehand
