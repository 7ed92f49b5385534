#include "app/cli/Command.h"

namespace lakehand {

namespace {

Result<> searchMetadata(Invocation &call)
{
    const SearchRequest request{call.arguments.positional.join(' '), call.arguments.value("--limit").toInt()};
    const SearchResults results = LH_TRY(LH_TRY(call.lake())->metadata().search(request));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("ENTITY"), Tr::tr("MATCHED"), Tr::tr("TAGS")}};
    for (const SearchHit &hit : results.hits) {
        json.append(
            QJsonObject{{"entity", hit.entity.toString()}, {"matched", QJsonArray::fromStringList(hit.matchedFields)}});
        rows.append({hit.entity.toString(), hit.matchedFields.join(", "), hit.metadata.user.tags.join(", ")});
    }
    call.console.result({{"total", results.total}, {"results", json}},
                        results.total == 0 ? QStringList() : Console::table(rows));
    if (results.total == 0)
        call.console.message(Tr::tr("Nothing matches."));
    else if (results.total > results.hits.size())
        call.console.message(
            Tr::tr("Showing %1 of %2. Raise --limit for more.").arg(results.hits.size()).arg(results.total));
    return {};
}

} // namespace

QList<Command> searchCommands()
{
    return {{"search",
             "QUERY...",
             Tr::tr("Find datasets by name, column, tag or property.\n"
                    "Terms: word, prefix*, +required, tag:pii, column:email, KEY:VALUE."),
             searchMetadata,
             {limitFlag(SearchRequest().limit)}}};
}

} // namespace lakehand
