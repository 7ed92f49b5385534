#include "storage/jobs/Source.h"

#include "storage/core/Text.h"
#include "storage/core/Uri.h"
#include "storage/jobs/ImportOptions.h"

namespace lakehand {

Result<DatabaseUrl> signedInUrl(const OptionValues &values, const Task &task)
{
    DatabaseUrl url = LH_TRY(DatabaseUrl::parse(values[Key::connect]));
    if (!values[Key::username].isEmpty())
        url.user = values[Key::username];

    if (!values[Key::password].isEmpty()) {
        url.password = Secret(values[Key::password]);
    } else if (!values[Key::passwordFile].isEmpty()) {
        const Uri file = LH_TRY(Uri::parse(values[Key::passwordFile]));
        if (!file.isLocal())
            return fail(ErrorKind::Unsupported,
                        Tr::tr("The password file must be on this machine, not at %1.").arg(file.toString()));
        url.password = LH_TRY(Secret::fromFile(file.path()));
    } else if (values[Key::askPassword] == "true" && url.password.isEmpty()) {
        url.password = LH_TRY(task.askPassword(
            url.user.isEmpty() ? Tr::tr("Password for %1").arg(url.toDisplayString())
                               : Tr::tr("Password for %1 at %2").arg(url.user, url.toDisplayString())));
    }
    return url;
}

Result<Selection> selectionOf(const OptionValues &values)
{
    const QMap<QString, ColumnType> types = LH_TRY(parseColumnTypes(values[Key::columnTypes]));
    return Selection{values[Key::table], values[Key::schema],
                     values[Key::query], splitList(values[Key::columns]),
                     values[Key::where], types};
}

Result<SourceListing> listSource(const OptionValues &values, const Task &task)
{
    const std::unique_ptr<Connection> connection = LH_TRY(connectTo(LH_TRY(signedInUrl(values, task)), task));
    const QStringList tables = LH_TRY(connection->listTables());
    return SourceListing{connection->serverName(), tables};
}

Result<RowSample> previewSource(const OptionValues &values, qint64 limit, const Task &task)
{
    const Selection selection = LH_TRY(selectionOf(values));
    return LH_TRY(Extract::prepare(LH_TRY(signedInUrl(values, task)), selection, task)).sample(limit, task);
}

} // namespace lakehand
