#include "ui/common/FormPage.h"

#include "models/Forms.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lakehand {

FormPage::FormPage(LakeSession &session, const ObjectRef &object, const QString &blankTitle, const Options &fields,
                   const QStringList &withSuggestions)
    : Page(session, object, blankTitle)
    , m_fields(fields)
    , m_form(new OptionForm(fields, m_draft, withSuggestions))
    , m_save(makeButton("save", Tr::tr("Save"), "save", [this] { save([] {}); }))
    , m_request(session)
{
    connect(&m_draft, &Draft::changed, this, &FormPage::updateState);
    setFocusProxy(&m_form->field(nameField));
}

void FormPage::begin(const Load &read)
{
    addButton(m_save);
    updateState();
    if (isNew() || !read)
        return;
    m_form->setEnabled(false);
    m_request.start(read, [this](const Result<OptionValues> &values) {
        if (!values) {
            status().showError(values.error());
            return;
        }
        m_draft.reset(*values);
        m_form->setEnabled(true);
        m_form->revealProblems();
    });
}

QWidget *FormPage::makeFormWithTest(const std::function<Result<QString>(const OptionValues &, const Task &)> &test)
{
    addButton(makeButton("test", Tr::tr("Test"), "connect", [this, test] {
        status().showBusy(Tr::tr("Testing…"));
        m_request.start(
            [test, values = m_draft.values()](const Lake &, const Task &task) { return test(values, task); },
            [this](const Result<QString> &finding) { status().showResult(finding); });
    }));
    m_form->setMaximumWidth(fontMetrics().averageCharWidth() * 100);
    return wrap(makeColumn({m_form, nullptr}));
}

void FormPage::save(const std::function<void()> &onSaved)
{
    if (m_isSaving || !m_form->isEnabled() || (!canSaveWithProblems() && m_form->revealProblems()))
        return;
    if (!isModified() && !isNew()) {
        onSaved();
        return;
    }
    m_isSaving = true;
    session().change(this, writer(), [this, onSaved, submitted = m_draft.values()](const Result<OptionValues> &stored) {
        m_isSaving = false;
        if (!stored) {
            status().showError(stored.error());
            return;
        }
        setName(stored->value(nameField));
        m_draft.markSaved(submitted, *stored);
        status().showSuccess(Tr::tr("Saved."));
        onSaved();
    });
}

void FormPage::updateState()
{
    m_form->setProblems(problems());
    m_save->setEnabled(isModified() || isNew());
    // Other things refer to a saved object by its name, so that is fixed, and the title shows it.
    m_form->setFieldVisible(nameField, isNew());
    Q_EMIT stateChanged();
}

} // namespace lakehand
