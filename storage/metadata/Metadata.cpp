#include "storage/metadata/Metadata.h"

#include "storage/core/Json.h"
#include "storage/core/Text.h"

namespace lakehand {

namespace {

Result<> checkLabel(const QString &label)
{
    constexpr qsizetype lengthLimit = 500;
    if (label.trimmed().isEmpty())
        return fail(ErrorKind::Usage, Tr::tr("A tag or a property name cannot be blank."));
    if (label.size() > lengthLimit)
        return fail(ErrorKind::Usage,
                    Tr::tr("\"%1\" is longer than %2 characters.").arg(elide(label, 40), formatCount(lengthLimit)));
    return {};
}

Result<> checkUserAnnotations(const Annotations &annotations)
{
    constexpr qsizetype valueLimit = 100'000;
    for (const QString &tag : annotations.tags)
        LH_TRY(checkLabel(tag));
    for (const auto &[key, value] : annotations.properties.asKeyValueRange()) {
        LH_TRY(checkLabel(key));
        if (key.compare("tags", Qt::CaseInsensitive) == 0)
            return fail(ErrorKind::Usage, Tr::tr("The property name \"%1\" is reserved. Add tags as tags.").arg(key));
        if (value.size() > valueLimit)
            return fail(ErrorKind::Usage,
                        Tr::tr("The value of \"%1\" is longer than %2 characters.").arg(key, formatCount(valueLimit)));
    }
    return {};
}

} // namespace

Result<Metadata> mutated(Metadata metadata, const Mutation &mutation)
{
    using enum Mutation::Action;
    if (mutation.scope == Scope::User && (mutation.action == Add || mutation.action == Replace))
        LH_TRY(checkUserAnnotations(mutation.annotations));

    Annotations &target = metadata.in(mutation.scope);
    const QMap<QString, QString> old = target.properties;
    switch (mutation.action) {
    case Add:
        target.tags += mutation.annotations.tags;
        target.properties.insert(mutation.annotations.properties);
        break;
    case Remove:
        for (const QString &tag : mutation.annotations.tags)
            target.tags.removeAll(tag);
        for (const QString &key : mutation.annotations.properties.keys())
            target.properties.remove(key);
        break;
    case Replace:
        target = mutation.annotations;
        if (old.contains(SystemKey::description) && !target.properties.contains(SystemKey::description))
            target.properties.insert(SystemKey::description, old[SystemKey::description]);
        break;
    case Drop:
        return Metadata{};
    }
    if (mutation.scope == Scope::System && old.contains(SystemKey::creationTime))
        target.properties.insert(SystemKey::creationTime, old[SystemKey::creationTime]);
    target.tags.sort();
    target.tags.removeDuplicates();
    return metadata;
}

QJsonObject toJson(const Metadata &metadata)
{
    const auto scope = [](const Annotations &annotations) {
        return QJsonObject{{"tags", QJsonArray::fromStringList(annotations.tags)},
                           {"properties", toJson(annotations.properties)}};
    };
    return {{"system", scope(metadata.system)}, {"user", scope(metadata.user)}};
}

} // namespace lakehand
