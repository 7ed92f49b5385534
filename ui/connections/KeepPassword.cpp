#include "ui/connections/KeepPassword.h"

#include "storage/core/Keyring.h"
#include "storage/core/Tr.h"
#include "storage/databases/ConnectionOptions.h"
#include <QTime>

namespace lakehand {

void keepPasswordInKeyring(LakeSession &session, Draft &draft, const QString &usualAlias, StatusLine &status)
{
    const QString alias = draft.values().value(Key::passwordAlias, usualAlias);
    session.start(
        &draft,
        // The time makes each question a new one, so that no remembered answer is reused.
        [alias](const Lake &, const Task &task) -> Result<> {
            const QString prompt = Tr::tr("Password to keep as %1 (%2)").arg(alias, QTime::currentTime().toString());
            return keyring::write(alias, LH_TRY(task.askPassword(prompt)), task);
        },
        [alias, &draft, &status](const Result<> &kept) {
            status.showResult(kept.transform([] { return Tr::tr("The password is in the keyring."); }));
            if (!kept)
                return;
            const OptionValues wanted = overlaid(draft.values(), {{Key::passwordAlias, alias}});
            OptionValues changes;
            for (const Option &option : connectionOptions())
                changes[option.key] = wanted.value(option.key);
            draft.editAll(Tr::tr("Use the Keyring"), changes);
        });
}

} // namespace lakehand
