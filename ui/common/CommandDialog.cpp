#include "ui/common/CommandDialog.h"

#include "models/TextTableModel.h"
#include "ui/common/CodeEditor.h"
#include "ui/common/StatusLine.h"

#include "ui/common/Page.h"
#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QTreeView>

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
    auto *heading = new TextLabel(dialog->windowTitle());
    heading->setHeading(1.2);
    column->insertWidget(0, heading);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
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
    makePrimary(accept);
    openWith(dialog,
             makeColumn({new TextLabel(hint, Tone::Muted), editor, status, wrap(makeRow({nullptr, cancel, accept}))}));
    editor->setFocus();
}

void showInDialog(QWidget *parent, const QString &title, QWidget *content)
{
    QDialog *dialog = makeTextDialog(parent->window(), title, {820, 460});
    QBoxLayout *column = makeColumn(
        {content, wrap(makeRow({nullptr, makeButton("close", Tr::tr("Close"), {}, [dialog] { dialog->accept(); })}))});
    column->setStretch(0, 1);
    openWith(dialog, column);
}

void showEditorInDialog(QWidget *parent, const QString &title, Page *editor,
                        const std::function<void(const QString &)> &onSaved)
{
    QDialog *dialog = makeTextDialog(parent, title, {680, 540});
    dialog->setLayout(makeColumn({editor}));
    QObject::connect(editor, &Page::stateChanged, dialog, [=] {
        if (editor->object().name.isEmpty() || !dialog->isVisible())
            return;
        onSaved(editor->object().name);
        dialog->accept();
    });
    dialog->open();
    editor->setFocus();
}

void showRows(QWidget *parent, const QString &title, const QStringList &headers, const QList<TreeRow> &rows)
{
    auto *model = new TextTableModel(headers);
    QTreeView *view = makeTreeView("report", title, model);
    model->setParent(view);
    model->setRows(rows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->expandAll();
    // A cell has room for only the start of a long text.
    auto *whole = new TextLabel;
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, whole,
                     [=](const QModelIndex &row) {
                         whole->setText(row.siblingAtColumn(model->columnCount() - 1).data(Qt::EditRole).toString());
                     });
    showInDialog(parent, title, wrap(makeColumn({view, whole})));
}

} // namespace lakehand
