#include "ui/main/CommandPalette.h"

#include "storage/core/Tr.h"
#include "ui/common/Widgets.h"
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeView>

namespace lakehand {

CommandPalette::CommandPalette(LakeSession &session, QMenuBar &menus)
    : QDialog(menus.window(), Qt::Dialog | Qt::FramelessWindowHint)
    , m_model(session, collectCommands(menus.actions(), {}))
    , m_query(makeFilterField("paletteQuery", Tr::tr("Type the name of a job, a dataset or a command")))
    , m_view(makeTreeView("palette", Tr::tr("Objects and commands"), &m_model))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Find Anything"));
    m_query->setMinimumHeight(2 * fontMetrics().height());
    m_query->installEventFilter(this);
    m_view->setHeaderHidden(true);
    m_view->setAlternatingRowColors(false);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto *frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setLayout(makeColumn({m_query, m_view}));
    frame->layout()->setContentsMargins(8, 8, 8, 8);
    setLayout(makeColumn({frame}));
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 24);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, menus.height() * 3)));

    connect(m_query, &QLineEdit::textChanged, &m_model, &PaletteModel::setQuery);
    connect(m_view, &QTreeView::clicked, this, &CommandPalette::choose);
    connect(&m_model, &PaletteModel::found, this, [this] {
        m_view->setCurrentIndex(m_model.index(0, 0));
        if (m_choosesFirst)
            choose(m_view->currentIndex());
    });
    m_model.setQuery({});
}

QList<PaletteModel::Command> CommandPalette::collectCommands(const QList<QAction *> &actions, const QString &menu)
{
    QList<PaletteModel::Command> commands;
    for (QAction *action : actions) {
        const QString text = withoutMnemonic(action->text());
        const auto isNamesake = [&](const QAction *other) { return withoutMnemonic(other->text()) == text; };
        if (!action->isEnabled() || action->isSeparator())
            continue;
        if (QMenu *submenu = action->menu()) {
            Q_EMIT submenu->aboutToShow(); // Some are filled only then.
            commands += collectCommands(submenu->actions(), menu.isEmpty() ? text : menu + " › " + text);
        } else if (std::ranges::none_of(m_actions, isNamesake, &QPointer<QAction>::data)) {
            m_actions << action;
            commands.append(
                {text, action->shortcut().isEmpty() ? menu : action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
    return commands;
}

bool CommandPalette::eventFilter(QObject * /*receiver*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QApplication::sendEvent(m_view, event);
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    m_choosesFirst = m_model.isLooking();
    if (!m_choosesFirst)
        choose(m_view->currentIndex());
    return true;
}

void CommandPalette::choose(const QModelIndex &index)
{
    accept();
    if (const int command = PaletteModel::commandAt(index); command < 0)
        Q_EMIT openRequested(m_model.objectAt(index));
    else if (QAction *action = m_actions[command])
        action->trigger();
}

} // namespace lakehand
