#include "ui/common/CommandDialog.h"

#include "ui/common/CodeEditor.h"
#include "ui/common/StatusLine.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace lakehand {

namespace {

QDialog *makeTextDialog(QWidget *parent, const QString &title, const QSize &size)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size);
    return dialog;
}

void openWith(QDialog *dialog, QBoxLayout *column)
{
    column->setContentsMargins(14, 14, 14, 14);
    dialog->setLayout(column);
    dialog->open();
}

} // namespace

void askForCommand(QWidget *parent, const QString &title, const QString &hint, const QString &action,
                   const std::function<Result<>(const QString &)> &use)
{
    QDialog *dialog = makeTextDialog(parent, title, {680, 300});
    auto *editor = new CodeEditor("Bash");
    editor->setObjectName("commandText");
    editor->setAccessibleName(title);
    auto *status = new StatusLine("commandStatus");
    QPushButton *cancel = makeButton("cancel", Tr::tr("Cancel"), {}, [dialog] { dialog->reject(); });
    QPushButton *accept = makeButton("accept", action, {}, [=] {
        if (const Result<> used = use(editor->toPlainText()))
            dialog->accept();
        else
            status->showError(used.error());
    });
    openWith(dialog,
             makeColumn({new TextLabel(hint, Tone::Muted), editor, status, wrap(makeRow({nullptr, cancel, accept}))}));
    editor->setFocus();
}

void showReport(QWidget *parent, const QString &title, const QStringList &lines)
{
    QDialog *dialog = makeTextDialog(parent, title, {760, 460});
    auto *text = new QPlainTextEdit(lines.join('\n'));
    text->setObjectName("report");
    text->setAccessibleName(title);
    text->setReadOnly(true);
    openWith(dialog, makeColumn({text, wrap(makeRow({nullptr, makeButton("close", Tr::tr("Close"), {}, [dialog] {
                                                         dialog->accept();
                                                     })}))}));
}

} // namespace lakehand
