#include "app/cli/Dispatch.h"

#include "app/cli/Help.h"
#include "storage/core/OptionsFile.h"
#include "storage/core/Text.h"
#include "storage/core/Version.h"
#include "storage/databases/DatabaseUrl.h"

#include <cstring>

namespace lakehand {

namespace {

/// The flags that every command takes, wherever they stand.
struct GlobalFlags
{
    bool json = false;
    bool yes = false;
    bool help = false;
    bool hasMetaConnect = false;
    LakeConfig lake = LakeConfig::fromEnvironment();
    QStringList rest{};
};

GlobalFlags takeGlobalFlags(const QStringList &words)
{
    GlobalFlags flags;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        const auto is = [&](const QString &flag) {
            return word.startsWith(flag + '=') || (word == flag && i + 1 < words.size());
        };
        flags.hasMetaConnect |= is("--meta-connect");
        const auto value = [&] { return word.contains('=') ? word.section('=', 1) : words[++i]; };
        if (word == "--json")
            flags.json = true;
        else if (word == "--yes")
            flags.yes = true;
        else if (word == "--help" || word == "-h" || (word == "help" && flags.rest.isEmpty()))
            flags.help = true;
        else if (is("--store") || is("--meta-connect"))
            flags.lake.storeUrl = LakeConfig::fromEnvironment(value()).storeUrl;
        else if (is("--meta-username"))
            flags.lake.storeUser = value();
        else if (is("--meta-password"))
            flags.lake.storePassword = Secret(value());
        else
            flags.rest << word;
    }
    return flags;
}

Result<> checkOperands(const Command &command, const QStringList &given)
{
    const QStringList operands = command.operands.split(' ', Qt::SkipEmptyParts);
    const auto needed =
        std::ranges::count_if(operands, [](const QString &operand) { return !operand.startsWith('['); });
    if (given.size() < needed)
        return fail(ErrorKind::Usage, Tr::tr("%1 is missing.").arg(QString(operands[given.size()]).remove("...")));
    if (given.size() > operands.size() && !command.operands.contains("..."))
        return fail(ErrorKind::Usage,
                    Tr::tr("There is a word that belongs to no option. Quote values that hold spaces."));
    return {};
}

Result<> runCommand(const Command &command, Invocation &call)
{
    for (QString &word : call.words) {
        if (command.takesMinusWords && word.startsWith('-') && !word.startsWith("--")
            && !findOption(command.options, '-' + word))
            word.prepend(' ');
    }
    call.arguments = LH_TRY(parseArguments(command.options, call.words));
    // For a command with operands, -- lets one begin with a hyphen.
    if (!command.operands.isEmpty())
        call.arguments.positional += std::exchange(call.arguments.tail, {});
    LH_TRY(checkOperands(command, call.arguments.positional));
    // A tool's flags may go on after a second --, as Sqoop's did for its connectors.
    if (command.name != "job")
        call.arguments.values.insert(LH_TRY(parseArguments(command.options, call.arguments.tail)).values);
    LH_TRY(refuseProblems(command.options, findProblems(command.options, call.arguments.values)));
    call.arguments.values = withDefaults(command.options, call.arguments.values);
    return command.run(call);
}

/// The commands whose names begin with the most of `words`.
QList<Command> commandsMatching(const QStringList &words)
{
    QList<Command> all = toolCommands() + databaseCommands() + jobCommands() + runsCommands() + workflowCommands()
        + scheduleCommands() + connectionCommands() + datasetCommands() + datasetDefinitionCommands()
        + datasetActionCommands() + inspectCommands() + namespaceCommands() + tablespaceCommands() + metadataCommands()
        + metadataAdminCommands() + searchCommands() + catalogCommands() + syncCommands() + storeCommands()
        + teamCommands() + sampleCommands();
    for (qsizetype length = std::min<qsizetype>(words.size(), 2); length > 0; --length) {
        QList<Command> found = all;
        found.removeIf(
            [&](const Command &command) { return command.name.split(' ').mid(0, length) != words.mid(0, length); });
        if (!found.isEmpty())
            return found;
    }
    return all;
}

} // namespace

int runCommandLine(const QStringList &words, const std::stop_token &interrupted)
{
    constexpr int badUsage = 2;
    const Result<QStringList> expanded = expandOptionsFiles(words);
    const GlobalFlags flags = takeGlobalFlags(expanded.value_or(words));
    Console console(flags.json, flags.yes, interrupted);
    if (!expanded) {
        console.message("lakehand: " + expanded.error().message);
        return expanded.error().kind == ErrorKind::Usage ? badUsage : EXIT_FAILURE;
    }
    if (flags.rest == QStringList{"--version"} || flags.rest == QStringList{"version"}) {
        console.result({{"version", productVersion()}}, {"Lakehand " + productVersion()});
        return EXIT_SUCCESS;
    }

    const QList<Command> commands = commandsMatching(flags.rest);
    const Command &command = commands.first();
    const QStringList help = commands.size() == 1 ? helpFor(command) : helpFor(commands);
    if (flags.help) {
        console.result({{"help", help.join('\n')}}, help);
        return EXIT_SUCCESS;
    }
    if (commands.size() > 1) {
        const bool isGroup = command.name.section(' ', 0, 0) == flags.rest.value(0);
        if (const QString unknown = flags.rest.value(isGroup ? 1 : 0); !unknown.isEmpty())
            console.message(Tr::tr("lakehand: There is no command \"%1\".\n").arg(unknown.section('=', 0, 0)));
        console.message(help.join('\n'));
        return badUsage;
    }

    Invocation call(console, flags.lake);
    call.words = flags.rest.mid(command.name.count(' ') + 1);
    // A script of Sqoop's may still name its metastore here.
    const Result<StoreAddress> named =
        flags.hasMetaConnect ? within("--meta-connect", call.storeAddress()) : StoreAddress();
    const Result<> outcome = named ? runCommand(command, call) : fail(named.error());
    if (outcome)
        return EXIT_SUCCESS;
    console.failure(outcome.error());
    if (outcome.error().kind != ErrorKind::Usage)
        return EXIT_FAILURE;
    console.message(Tr::tr("See `lakehand %1 --help`.").arg(command.name));
    return badUsage;
}

void hidePasswords(std::span<char *> arguments)
{
    const QRegularExpression secretFlag(R"(-(password|pass|token)\z)");
    const QRegularExpression secretSetting(R"((\A|[-.=])(password|pass|token)=)");
    QString previous;
    for (char *argument : arguments) {
        const QString word = QString::fromLocal8Bit(argument);
        if (previous.contains(secretFlag) || word.contains(secretSetting) || withoutPassword(word) != word)
            std::memset(argument, '*', std::strlen(argument));
        previous = word;
    }
}

} // namespace lakehand
