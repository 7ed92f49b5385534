#include "ui/common/Page.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lakehand {

Page::Page(LakeSession &session, const ObjectRef &object, const QString &blankTitle)
    : m_session(session)
    , m_object(object)
    , m_permissions(session, object)
    , m_title(new TextLabel(object.name.isEmpty() ? blankTitle : object.name))
    , m_status(new StatusLine("status"))
    , m_header(makeRow({m_title}))
    , m_body(new QVBoxLayout(this))
{
    m_title->setHeading(1.4);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->setStretch(0, 1);
    m_body->setContentsMargins(14, 10, 14, 10);
    m_body->setSpacing(8);
    m_body->addLayout(m_header);
    m_body->addWidget(m_status);
    connect(&m_permissions, &Permissions::changed, this, &Page::stateChanged);
    connect(&session, &LakeSession::polled, this, [this] {
        if (isVisible())
            m_permissions.refresh();
    });
}

void Page::save(const std::function<void()> &onSaved)
{
    onSaved();
}

QList<QPushButton *> Page::commands() const
{
    QList<QPushButton *> buttons = findChildren<QPushButton *>();
    buttons.removeIf(
        [this](const QPushButton *button) { return button->window() != window() || !button->isVisibleTo(this); });
    return buttons;
}

QLineEdit *Page::filter() const
{
    for (QLineEdit *field : findChildren<QLineEdit *>()) {
        if (field->isVisible() && field->isClearButtonEnabled())
            return field;
    }
    return nullptr;
}

void Page::setName(const QString &name)
{
    m_object.name = name;
    m_permissions.setObject(m_object);
    m_title->setText(name);
    Q_EMIT stateChanged();
}

void Page::addButton(QWidget *button)
{
    m_header->addWidget(button);
}

void Page::followPermissions(const std::function<void(const Permissions &)> &offer)
{
    connect(&m_permissions, &Permissions::changed, this, [this, offer] { offer(m_permissions); });
    offer(m_permissions);
}

void Page::addToBody(QWidget *widget, int stretch)
{
    m_body->addWidget(widget, stretch);
}

} // namespace lakehand
