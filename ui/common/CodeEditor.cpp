#include "ui/common/CodeEditor.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QFontDatabase>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

namespace lakehand {

namespace {

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static auto *repository = [] {
        auto *created = new KSyntaxHighlighting::Repository;
        created->setParent(qApp);
        return created;
    }();
    return *repository;
}

} // namespace

CodeEditor::CodeEditor(const QString &language)
    : m_highlighter(new KSyntaxHighlighting::SyntaxHighlighter(document()))
{
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(QApplication::font().pointSizeF());
    setFont(code);
    setTabChangesFocus(true);
    setLanguage(language);
    followPalette();
}

void CodeEditor::setLanguage(const QString &language)
{
    m_highlighter->setDefinition(syntaxRepository().definitionForName(language));
}

void CodeEditor::fitHeight(int fewestLines, int mostLines)
{
    const auto fit = [=, this] {
        // In a plain text document, the height is counted in lines.
        const int lines = std::clamp(int(document()->size().height()), fewestLines, mostLines);
        setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + 2 * int(document()->documentMargin() + frameWidth())
                       + 2);
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit,
            Qt::QueuedConnection);
    fit();
}

void CodeEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        followPalette();
}

void CodeEditor::followPalette()
{
    using KSyntaxHighlighting::Repository;
    const bool isDark = palette().color(QPalette::Base).lightness() < 128;
    m_highlighter->setTheme(syntaxRepository().defaultTheme(isDark ? Repository::DarkTheme : Repository::LightTheme));
    m_highlighter->rehighlight();
}

} // namespace lakehand
