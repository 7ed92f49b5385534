#pragma once

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class SyntaxHighlighter;
}

namespace lakehand {

/// Highlighted text whose colours follow the palette. Tab moves on, as in any other field.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// `language` is the name of a KSyntaxHighlighting definition.
    explicit CodeEditor(const QString &language);

    void setLanguage(const QString &language);
    /// Makes its height follow its text, within these numbers of lines.
    void fitHeight(int fewestLines, int mostLines);

protected:
    void changeEvent(QEvent *event) override;

private:
    void followPalette();

    KSyntaxHighlighting::SyntaxHighlighter *m_highlighter;
};

} // namespace lakehand
