#include "tests/support/MetadataBackEnds.h"

#include "storage/databases/Connection.h"

#include <QRandomGenerator>

namespace lakehand {

ProviderSpec freshBackEnd(const QString &name)
{
    const QString place = QString("metadata_%1").arg(QRandomGenerator::system()->generate());
    if (name == "sqlite")
        return {};
    if (name == "opensearch")
        return {name, {{"url", "http://" + serverAddress("opensearch")}, {"index", place}}};
    const QString server = serverAddress("postgres");
    must(must(connectTo(must(DatabaseUrl::parse("postgresql://test:test@" + server + "/postgres")), {}))
             ->run("CREATE DATABASE " + place));
    return {"sql", {{"url", "postgresql://test@" + server + '/' + place}, {"password_command", "echo test"}}};
}

} // namespace lakehand
