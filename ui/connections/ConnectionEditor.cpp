#include "ui/connections/ConnectionEditor.h"

#include "models/Forms.h"
#include "storage/core/Keyring.h"
#include "storage/databases/ConnectionOptions.h"
#include "storage/jobs/Source.h"

#include "storage/jobs/options/Keys.h"
#include <QBoxLayout>
#include <QPushButton>
#include <QTime>

namespace lakehand {

ConnectionEditor::ConnectionEditor(LakeSession &session, const QString &name)
    : FormPage(session, {ObjectRef::Kind::Connection, name}, Tr::tr("New connection"), connectionFields())
{
    addButton(makeButton("keepPassword", Tr::tr("Keep Password in Keyring…"), "lock", [this] { keepPassword(); }));
    addToBody(makeFormWithTest([](const OptionValues &values, const Task &task) {
                  return listSource(values, task).transform(&SourceListing::describe);
              }),
              1);
    begin([name](const Lake &lake, const Task &) -> Result<OptionValues> {
        return overlaid(LH_TRY(lake.connections().named(name)), {{nameField, name}});
    });
}

FormPage::Load ConnectionEditor::writer()
{
    OptionValues values = draft().values();
    const QString name = values.take(nameField);
    return [name, values, adds = isNew()](const Lake &lake, const Task &task) -> Result<OptionValues> {
        return overlaid(LH_TRY(lake.connections().save(name, values, adds, task)), {{nameField, name}});
    };
}

void ConnectionEditor::keepPassword()
{
    if (form().revealProblems())
        return;
    const QString alias = draft().values().value(Key::passwordAlias, draft().value(nameField));
    session().start(
        this,
        // The time makes each question a new one, so that no remembered answer is reused.
        [alias](const Lake &, const Task &task) -> Result<> {
            const QString prompt = Tr::tr("Password to keep as %1 (%2)").arg(alias, QTime::currentTime().toString());
            return keyring::write(alias, LH_TRY(task.askPassword(prompt)), task);
        },
        [this, alias](const Result<> &kept) {
            status().showResult(kept.transform([] { return Tr::tr("The password is in the keyring."); }));
            const OptionValues wanted =
                kept ? overlaid(draft().values(), {{Key::passwordAlias, alias}}) : draft().values();
            for (const Option &option : connectionOptions())
                draft().edit(option, wanted.value(option.key));
        });
}

} // namespace lakehand
