#include "ui/catalogs/CatalogEditor.h"

#include "models/Forms.h"

namespace lakehand {

CatalogEditor::CatalogEditor(LakeSession &session, const QString &name, const CatalogKind &kind)
    : FormPage(session, {ObjectRef::Kind::Catalog, name}, Tr::tr("New %1").arg(kind.title()), catalogFields(kind))
    , m_kind(kind)
{
    addToBody(makeFormWithTest([&kind](const OptionValues &values, const Task &task) {
                  return checkCatalog(catalogFromFields(values, kind), task);
              }),
              1);
    begin([name](const Lake &lake, const Task &) -> Result<OptionValues> {
        return toFieldValues(LH_TRY(lake.catalogs().named(name)));
    });
}

FormPage::Load CatalogEditor::writer()
{
    return [spec = catalogFromFields(draft().values(), m_kind), adds = isNew()](const Lake &lake,
                                                                                const Task &) -> Result<OptionValues> {
        LH_TRY(adds ? lake.catalogs().add(spec) : lake.catalogs().update(spec));
        return toFieldValues(spec);
    };
}

} // namespace lakehand
