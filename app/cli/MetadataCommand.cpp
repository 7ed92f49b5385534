#include "app/cli/Command.h"
#include "storage/core/Text.h"

namespace lakehand {

namespace {

void printMetadata(Console &console, const EntityId &entity, const Metadata &metadata)
{
    QList<QStringList> rows{{Tr::tr("SCOPE"), Tr::tr("NAME"), Tr::tr("VALUE")}};
    for (const Scope scope : {Scope::User, Scope::System}) {
        const QString label = scope == Scope::User ? "user" : "system";
        if (!metadata.in(scope).tags.isEmpty())
            rows.append({label, "tags", metadata.in(scope).tags.join(", ")});
        for (const auto &[key, value] : metadata.in(scope).properties.asKeyValueRange())
            rows.append({label, key, key == SystemKey::schema ? elide(value, 80) : value});
    }
    QJsonObject json = toJson(metadata);
    json["entity"] = entity.toString();
    console.result(json, Console::table(rows));
}

Result<> getMetadata(Invocation &call)
{
    const EntityId entity = LH_TRY(EntityId::parse(call.arguments.positional.first()));
    printMetadata(call.console, entity, LH_TRY(LH_TRY(call.lake())->metadata().read(entity)));
    return {};
}

Result<> mutate(Invocation &call, Mutation::Action action, const Annotations &annotations)
{
    const EntityId entity = LH_TRY(EntityId::parse(call.arguments.positional.first()));
    const Lake *lake = LH_TRY(call.lake());
    const MetadataChange change = LH_TRY(lake->metadata().apply({{action, entity, annotations}})).first();
    const std::optional<DatasetName> dataset = DatasetName::fromEntity(entity);
    if (action == Mutation::Action::Add && dataset && !LH_TRY(lake->admin().datasetExists(*dataset)))
        call.console.message(
            Tr::tr("There is no dataset %1 yet. Its metadata is kept for when there is.").arg(dataset->toString()));
    printMetadata(call.console, entity, change.after);
    return {};
}

Result<> addTags(Invocation &call)
{
    return mutate(call, Mutation::Action::Add, {call.arguments.positional.mid(1)});
}

Result<> removeTags(Invocation &call)
{
    return mutate(call, Mutation::Action::Remove, {call.arguments.positional.mid(1)});
}

Result<> setProperties(Invocation &call)
{
    const QMap<QString, QString> properties = LH_TRY(parseAssignments(call.arguments.positional.mid(1)));
    return mutate(call, Mutation::Action::Add, {{}, properties});
}

Result<> unsetProperties(Invocation &call)
{
    Annotations annotations;
    for (const QString &key : call.arguments.positional.mid(1))
        annotations.properties.insert(key, {});
    return mutate(call, Mutation::Action::Remove, annotations);
}

Result<> dropMetadata(Invocation &call)
{
    const EntityId entity = LH_TRY(EntityId::parse(call.arguments.positional.first()));
    LH_TRY(call.console.confirm(Tr::tr("This deletes every tag and property of %1.").arg(entity.toString())));
    return mutate(call, Mutation::Action::Drop, {});
}

} // namespace

QList<Command> metadataCommands()
{
    const QString entityHelp = '\n' + Tr::tr("An entity is written namespace=default,dataset=orders.");
    return {{"metadata get", "ENTITY", Tr::tr("Show an entity's tags and properties.") + entityHelp, getMetadata},
            {"metadata tag", "ENTITY TAG...", Tr::tr("Add tags.") + entityHelp, addTags},
            {"metadata untag", "ENTITY TAG...", Tr::tr("Remove tags.") + entityHelp, removeTags},
            {"metadata set", "ENTITY KEY=VALUE...", Tr::tr("Set properties.") + entityHelp, setProperties},
            {"metadata unset", "ENTITY KEY...", Tr::tr("Remove properties.") + entityHelp, unsetProperties},
            {"metadata drop", "ENTITY", Tr::tr("Remove all of an entity's metadata.") + entityHelp, dropMetadata}};
}

} // namespace lakehand
