#include "app/cli/Command.h"
#include "storage/core/Text.h"
#include "storage/sync/MassDrop.h"

namespace lakehand {

namespace {

QStringList describePlan(const SyncPlan &plan)
{
    constexpr qsizetype differencesShown = 40;
    if (plan.changes.isEmpty())
        return {Tr::tr("%1 in %2: already in sync.").arg(plan.path.toString(), plan.catalog)};
    QStringList lines{Tr::tr("%1 in %2:").arg(plan.path.toString(), plan.catalog)};
    for (const SyncChange &change : plan.changes) {
        lines << "  " + change.title();
        QList<QStringList> rows;
        for (const Difference &difference : change.differences.mid(0, differencesShown)) {
            const QString before = elide(difference.before, 100);
            const QString after = elide(difference.after, 100);
            const QString mark = before.isEmpty() ? "+" : after.isEmpty() ? "-" : "~";
            rows.append({"    " + mark, difference.subject, mark == "~" ? before + " -> " + after : before + after});
        }
        lines << Console::table(rows);
        if (change.differences.size() > differencesShown)
            lines << Tr::tr("    and %1 more").arg(change.differences.size() - differencesShown);
    }
    return lines;
}

Result<QList<CatalogSpec>> chosenCatalogs(Invocation &call)
{
    QList<CatalogSpec> catalogs;
    for (const QString &name : splitList(call.arguments.value("--catalog")))
        catalogs << LH_TRY(LH_TRY(call.lake())->catalogs().named(name));
    if (const QString uris = call.arguments.value("--metastore-uris"); !uris.isEmpty())
        catalogs << CatalogSpec::forMetastore(uris);
    if (catalogs.isEmpty())
        return fail(ErrorKind::Usage, Tr::tr("Say where to sync to, with --catalog or --metastore-uris."));
    return catalogs;
}

Result<SyncPlan> syncEntry(const SyncTool &tool, const SyncConfig &config, const CatalogSpec &catalog,
                           const Arguments &arguments, const Task &task)
{
    SyncPlan plan = LH_TRY(tool.plan(config, catalog, task));
    if (arguments.isSet("--dry-run"))
        return plan;
    if (!arguments.isSet("--allow-mass-drop"))
        LH_TRY(refuseMassDrop(plan));
    LH_TRY(tool.apply(plan, catalog, task));
    return plan;
}

Result<> syncDataset(Invocation &call)
{
    const Arguments &arguments = call.arguments;
    const QString source = arguments.value("--dataset") + arguments.value("--base-path");
    SyncConfig whole{{}, arguments.value("--database"), arguments.value("--table"), arguments.isSet("--recreate")};
    if (arguments.values.contains("--dataset") == arguments.values.contains("--base-path"))
        return fail(ErrorKind::Usage, Tr::tr("Say what to sync, with --dataset or --base-path."));
    if (arguments.values.contains("--dataset"))
        whole.dataset = LH_TRY(DatasetName::parseReadable(source));
    else
        whole.basePath = LH_TRY(Uri::parse(source));
    const QList<CatalogSpec> catalogs = LH_TRY(chosenCatalogs(call));
    const Lake *lake = LH_TRY(call.lake());
    const bool isDryRun = arguments.isSet("--dry-run");

    QJsonArray changes;
    QStringList lines;
    std::optional<Error> failure;
    const Task task = call.console.task();
    const QString attempt = Tr::tr("Cannot sync %1").arg(whole.basePath.isEmpty() ? whole.dataset.toString() : source);
    const QList<SyncConfig> configs = LH_TRY(within(attempt, lake->sync().entriesOf(whole, task)));
    for (const auto &[catalog, config] : std::views::cartesian_product(catalogs, configs)) {
        const Result<SyncPlan> plan = syncEntry(lake->sync(), config, catalog, arguments, task);
        if (!plan) {
            const Error error = plan.error().within(attempt);
            failure = Error{error.kind, failure ? failure->message + '\n' + error.message : error.message};
            continue;
        }
        for (const QString &warning : plan->warnings)
            call.console.message(warning);
        for (const QJsonValue change : changesToJson(*plan))
            changes.append(change);
        lines << describePlan(*plan);
    }

    if (!changes.isEmpty())
        lines << (isDryRun ? Tr::tr("This was a dry run. Nothing was changed.")
                           : Tr::tr("Applied %Ln change(s).", nullptr, int(changes.size())));
    if (!lines.isEmpty())
        call.console.result({{"changes", changes}, {"dry_run", isDryRun}}, lines);
    return failure ? fail(*failure) : Result<>();
}

} // namespace

QList<Command> syncCommands()
{
    return {
        {"sync",
         {},
         Tr::tr("Bring a catalog's entry for a table up to date."),
         syncDataset,
         {commandFlag("--dataset", OptionKind::Text, Tr::tr("The dataset to publish."), "NAME"),
          commandFlag("--base-path", OptionKind::Text, Tr::tr("Or any Hudi, Delta, Iceberg or plain table."), "URI"),
          commandFlag("--catalog", OptionKind::List, Tr::tr("A saved catalog. Repeat it for several."), "NAME"),
          commandFlag("--metastore-uris", OptionKind::Text, Tr::tr("A Hive Metastore that is not saved."), "URI"),
          commandFlag("--database", OptionKind::Text, Tr::tr("In place of the dataset's namespace."), "NAME"),
          commandFlag("--table", OptionKind::Text, Tr::tr("In place of the dataset's name."), "NAME"),
          commandFlag("--dry-run", OptionKind::Switch, Tr::tr("Print the plan, and change nothing.")),
          commandFlag("--allow-mass-drop", OptionKind::Switch,
                      Tr::tr("Go on even if most partitions would be dropped.")),
          commandFlag(
              "--recreate", OptionKind::Switch,
              Tr::tr("If the entry cannot be altered to match, drop it and create it again. No data is deleted."))}}};
}

} // namespace lakehand
