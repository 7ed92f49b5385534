#include "ui/tablespaces/TablespaceEditor.h"

#include "models/Forms.h"

namespace lakehand {

TablespaceEditor::TablespaceEditor(LakeSession &session, const QString &name)
    : FormPage(session, {ObjectRef::Kind::Tablespace, name}, Tr::tr("New tablespace"), tablespaceFields())
{
    addFormWithTest([](const OptionValues &values, const Task &) -> Result<QString> {
        return LH_TRY(tablespaceFromFields(values).and_then(openTablespace))->check();
    });
    begin([name](const Lake &lake, const Task &) -> Result<OptionValues> {
        return toFieldValues(LH_TRY(lake.spaces().named(name)));
    });
}

FormPage::Load TablespaceEditor::writer()
{
    return [values = draft().values(), adds = isNew()](const Lake &lake, const Task &) -> Result<OptionValues> {
        const TablespaceSpec spec = LH_TRY(tablespaceFromFields(values));
        LH_TRY(adds ? lake.spaces().add(spec) : lake.spaces().update(spec));
        return toFieldValues(LH_TRY(lake.spaces().named(spec.name)));
    };
}

} // namespace lakehand
