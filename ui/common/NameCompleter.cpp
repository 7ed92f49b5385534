#include "ui/common/NameCompleter.h"

#include "storage/core/Tr.h"
#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace lakehand {

void NameCompleter::offer(QWidget *input, const QStringList &names)
{
    auto *completer = input->findChild<NameCompleter *>();
    (completer ? completer : new NameCompleter(input))->m_names = names;
}

NameCompleter::NameCompleter(QWidget *input)
    : QCompleter(input)
    , m_line(qobject_cast<QLineEdit *>(input))
    , m_editor(qobject_cast<QPlainTextEdit *>(input))
{
    setModel(&m_matches);
    setCompletionMode(UnfilteredPopupCompletion);
    setWidget(input);
    popup()->setObjectName("completions");
    popup()->setAccessibleName(Tr::tr("Names of tables and columns"));
    input->installEventFilter(this);
    connect(this, qOverload<const QString &>(&QCompleter::activated), this, &NameCompleter::insert);
}

bool NameCompleter::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QCompleter::eventFilter(receiver, event);
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool isOpen = popup()->isVisible();
    if (isOpen && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter || press->key() == Qt::Key_Tab)) {
        popup()->hide();
        insert(popup()->currentIndex().data().toString());
        return true;
    }
    if (press->key() == Qt::Key_Space && press->modifiers() == Qt::ControlModifier) {
        suggest(true);
        return true;
    }
    // Once the input has taken the key.
    const bool isTyping = !press->text().isEmpty() && press->text()[0].isPrint();
    if (isTyping || (isOpen && press->key() == Qt::Key_Backspace))
        QMetaObject::invokeMethod(this, [this] { suggest(false); }, Qt::QueuedConnection);
    else if (isOpen && (press->key() == Qt::Key_Left || press->key() == Qt::Key_Right))
        popup()->hide();
    return QCompleter::eventFilter(receiver, event);
}

QString NameCompleter::textBeforeCursor() const
{
    return m_line ? m_line->text().left(m_line->cursorPosition())
                  : m_editor->textCursor().block().text().left(m_editor->textCursor().positionInBlock());
}

QString NameCompleter::currentWord() const
{
    static const QRegularExpression last(R"((?<!\w)["`]?\w*\z)", QRegularExpression::UseUnicodePropertiesOption);
    return last.match(textBeforeCursor().right(200)).captured();
}

void NameCompleter::suggest(bool isAsked)
{
    constexpr qsizetype mostMatches = 200;
    static const QRegularExpression quotes("[\"`]");
    const QString start = currentWord().remove(quotes);
    const bool isInText = textBeforeCursor().count('\'') % 2 == 1;
    QStringList matches;
    for (const QString &name : std::as_const(m_names)) {
        if (matches.size() < mostMatches && QString(name).remove(quotes).startsWith(start, Qt::CaseInsensitive))
            matches << name;
    }
    // A word that is whole needs no help, and Enter must then do what it usually does.
    const bool isWanted =
        isAsked || (start.size() >= 2 && !isInText && !matches.contains(currentWord(), Qt::CaseInsensitive));
    if (!isWanted || matches.isEmpty() || !widget()->hasFocus()) {
        popup()->hide();
        return;
    }
    m_matches.setStringList(matches);
    QRect place = m_line ? m_line->inputMethodQuery(Qt::ImCursorRectangle).toRect()
                         : m_editor->cursorRect().translated(m_editor->viewport()->pos());
    place.setWidth(popup()->sizeHintForColumn(0) + 40);
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void NameCompleter::insert(const QString &name)
{
    const int length = int(currentWord().size());
    if (m_line) {
        m_line->cursorBackward(true, length);
        m_line->insert(name);
        return;
    }
    QTextCursor cursor = m_editor->textCursor();
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor, length);
    cursor.insertText(name);
}

} // namespace lakehand
