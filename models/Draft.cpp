#include "models/Draft.h"

namespace lakehand {

class Draft::Step : public QUndoCommand
{
public:
    Step(Draft &draft, const Option &option, const QString &value)
        : QUndoCommand(Tr::tr("Change %1").arg(option.label))
        , m_draft(draft)
        , m_key(option.key)
        , m_before(draft.value(option.key))
        , m_after(value)
    {}

    void redo() override { m_draft.assign(m_key, m_after); }
    void undo() override { m_draft.assign(m_key, m_before); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Step *>(other);
        if (next->m_key != m_key || next->text() != text())
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Draft &m_draft;
    QString m_key;
    QString m_before;
    QString m_after;
};

void Draft::reset(const OptionValues &values)
{
    m_values = m_saved = withoutDefaults({}, values);
    m_undo.clear();
    Q_EMIT changed();
}

void Draft::edit(const Option &option, const QString &value)
{
    const QString stored = withoutDefaults({option}, {{option.key, value}}).value(option.key);
    if (stored != this->value(option.key))
        m_undo.push(new Step(*this, option, stored));
}

void Draft::markSaved(const OptionValues &submitted, const OptionValues &stored)
{
    m_saved = withoutDefaults({}, stored);
    // What was typed since stays, but what saving changed, such as a revision, is taken.
    for (const QString &key : submitted.keys() + m_saved.keys()) {
        if (m_values.value(key) == submitted.value(key))
            m_values[key] = m_saved.value(key);
    }
    m_values = withoutDefaults({}, m_values);
    m_undo.setClean();
    Q_EMIT changed();
}

void Draft::assign(const QString &key, const QString &value)
{
    if (value.isEmpty())
        m_values.remove(key);
    else
        m_values.insert(key, value);
    Q_EMIT changed();
}

} // namespace lakehand
