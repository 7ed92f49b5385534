#include "ui/metadata/PropertyTable.h"

#include "ui/common/Dialogs.h"
#include "ui/common/ViewMenu.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace lakehand {

namespace {

QLineEdit *makePropertyInput(const QString &name, const QString &label)
{
    auto *input = new QLineEdit;
    input->setObjectName(name);
    input->setAccessibleName(label);
    input->setPlaceholderText(label);
    return input;
}

} // namespace

PropertyTable::PropertyTable(MetadataModel &metadata)
{
    QTreeView *view = makeTreeView("properties", Tr::tr("Properties"), &metadata);
    QLineEdit *key = makePropertyInput("propertyKey", Tr::tr("Property, such as owner"));
    QLineEdit *value = makePropertyInput("propertyValue", Tr::tr("Value"));
    QPushButton *add = makeButton("setProperty", Tr::tr("Set"), "plus", [=, &metadata] {
        metadata.setValue(key->text().trimmed(), value->text());
        key->clear();
        value->clear();
        key->setFocus();
    });
    QPushButton *remove = makeButton("removeProperty", Tr::tr("Remove"), "delete",
                                     [=, &metadata] { metadata.removeProperty(view->currentIndex()); });

    QPushButton *correct = makeButton("correctProperty", Tr::tr("Correct…"), "lock", [=, this, &metadata] {
        const QString name = view->currentIndex().siblingAtColumn(0).data(Qt::EditRole).toString();
        askForText(this, Tr::tr("Correct a Recorded Value"),
                   Tr::tr("A value that no run will change. Leave it empty to let runs change it again."),
                   QLineEdit::Normal, [name, &metadata](const std::optional<QString> &text) {
                       if (text)
                           metadata.correct(name, *text);
                   });
    });
    const auto enableButtons = [=, &metadata] {
        key->setEnabled(metadata.isWritable());
        value->setEnabled(metadata.isWritable());
        correct->setEnabled(metadata.isWritable() && view->currentIndex().isValid()
                            && !view->currentIndex().flags().testFlag(Qt::ItemIsEditable));
        add->setEnabled(metadata.isWritable() && !key->text().trimmed().isEmpty());
        remove->setEnabled(view->currentIndex().flags().testFlag(Qt::ItemIsEditable));
    };
    connect(&metadata, &MetadataModel::metadataChanged, this, enableButtons);
    connect(key, &QLineEdit::textChanged, this, enableButtons);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, enableButtons);
    connect(key, &QLineEdit::returnPressed, value, qOverload<>(&QWidget::setFocus));
    connect(value, &QLineEdit::returnPressed, add, &QPushButton::click);
    enableButtons();
    offerInMenu(view, {remove, correct});
    setLayout(makeColumn({wrap(makeRow({key, value, add, remove, correct})), view}));
    layout()->setContentsMargins(6, 6, 6, 6);
}

} // namespace lakehand
