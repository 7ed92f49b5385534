#include "app/cli/Help.h"

namespace lakehand {

namespace {

constexpr qsizetype helpIndent = 34;
constexpr qsizetype helpWidth = 100;

/// `term`, with `text` wrapped in a column beside it.
QStringList helpEntry(const QString &term, const QString &text)
{
    QStringList lines{"  " + term};
    if (lines.last().size() >= helpIndent - 1)
        lines << QString();
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.last().size() + word.size() >= helpWidth)
            lines << QString();
        lines.last() = lines.last().leftJustified(helpIndent - 1) + ' ' + word;
    }
    return lines;
}

QString spellingOf(const Option &option)
{
    QStringList flags = option.flags;
    QStringList values;
    for (const OptionChoice &choice : option.choices)
        (choice.flag.isEmpty() ? values : flags)
            << (choice.flag.isEmpty() ? choice.word.isEmpty() ? choice.value : choice.word : choice.flag);
    if (option.kind == OptionKind::Switch || option.flags.isEmpty())
        return flags.join(", ");

    static const QMap<OptionKind, QString> placeholders{{OptionKind::Number, "N"},
                                                        {OptionKind::List, "A,B"},
                                                        {OptionKind::Sql, "SQL"},
                                                        {OptionKind::File, "FILE"},
                                                        {OptionKind::Folder, "DIR"}};
    const QString value = values.isEmpty() ? option.valueName : values.join('|');
    return flags.join(", ") + ' ' + (value.isEmpty() ? placeholders.value(option.kind, "TEXT") : value);
}

} // namespace

QStringList helpFor(const QList<Command> &commands)
{
    QStringList lines{Tr::tr("Usage: lakehand COMMAND [OPTIONS]"), QString()};
    for (const Command &command : commands)
        lines << helpEntry((command.name + ' ' + command.operands).trimmed(), command.summary.section('\n', 0, 0));
    lines << QString() << Tr::tr("Every command takes:");
    lines << helpEntry("--json", Tr::tr("Print the result as JSON."));
    lines << helpEntry("--store URL",
                       Tr::tr("Use this store, in place of $LAKEHAND_STORE or the one in $LAKEHAND_HOME."));
    lines << helpEntry("--meta-connect URL", Tr::tr("The same. Also --meta-username NAME and --meta-password TEXT."));
    lines << helpEntry("--options-file FILE", Tr::tr("Read arguments from a file, one to a line."));
    lines << helpEntry("--yes", Tr::tr("Do not ask before deleting data."));
    return lines << helpEntry("--help", Tr::tr("Show the command's options."));
}

QStringList helpFor(const Command &command)
{
    const QString options = command.options.isEmpty() ? QString() : Tr::tr("[OPTIONS]");
    QStringList lines{Tr::tr("Usage: lakehand %1 %2 %3").arg(command.name, command.operands, options).simplified(),
                      QString(), command.summary};
    std::optional<QString> section;
    for (const Option &option : command.options) {
        if (option.support != Support::Full)
            continue;
        if (std::exchange(section, option.section) != option.section)
            lines << QString() << Tr::tr("%1:").arg(option.section.isEmpty() ? Tr::tr("Options") : option.section);
        QString text = option.help;
        if (!option.defaultValue.isEmpty())
            text += ' ' + Tr::tr("Default: %1.").arg(option.defaultValue);
        lines << helpEntry(spellingOf(option), text);
    }
    return lines;
}

} // namespace lakehand
