#include "ui/search/SearchPage.h"

#include <QLineEdit>
#include <QTreeView>

namespace lakehand {

SearchPage::SearchPage(LakeSession &session)
    : Page(session, {ObjectRef::Kind::Search}, Tr::tr("Search"))
    , m_results(session)
    , m_query(new QLineEdit)
    , m_view(makeTreeView("results", Tr::tr("Search results"), &m_results))
    , m_stack(new ViewStack(m_view))
    , m_total(new TextLabel({}, Tone::Muted))
{
    m_query->setObjectName("query");
    m_query->setAccessibleName(Tr::tr("Search for"));
    m_query->setPlaceholderText(Tr::tr("A name, or tag:pii column:email owner:finance"));
    m_query->setClearButtonEnabled(true);
    m_query->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    m_total->setWordWrap(false);
    addButton(m_total);
    addToBody(m_query);
    addToBody(m_stack, 1);
    setFocusProxy(m_query);

    connect(m_query, &QLineEdit::textChanged, &m_results, &SearchModel::setQuery);
    connect(m_query, &QLineEdit::returnPressed, this, [this] { open(m_results.index(0, 0)); });
    connect(m_view, &QTreeView::activated, this, &SearchPage::open);
    connect(&m_results, &SearchModel::finished, this, &SearchPage::showTotal);
    m_results.setQuery({});
}

void SearchPage::showTotal(const Result<qint64> &total)
{
    m_total->setText(total ? Tr::tr("%Ln result(s)", nullptr, int(*total)) : QString());
    if (!total)
        m_stack->showError(total.error());
    else if (*total > 0)
        m_stack->showView();
    else if (m_query->text().trimmed().isEmpty())
        m_stack->showMessage(Tr::tr("There are no datasets yet. Run a job to make one."));
    else
        m_stack->showMessage(Tr::tr("Nothing matches \"%1\". Try a word from a name, a column, a tag or a property.")
                                 .arg(m_query->text()));
}

void SearchPage::open(const QModelIndex &index)
{
    Q_EMIT openRequested(m_results.objectAt(index));
}

} // namespace lakehand
