#include "storage/sync/hive/HiveCatalog.h"

#include "storage/core/Text.h"
#include "storage/sync/hive/HiveEntry.h"
#include "storage/sync/hive/MetastoreClient.h"

namespace lakehand {

namespace {

class HiveCatalogKind : public CatalogKind
{
public:
    QString name() const override { return "hive"; }
    QString title() const override { return Tr::tr("Hive Metastore"); }

    Options options() const override
    {
        return {{.key = "uri",
                 .label = Tr::tr("Metastore URI"),
                 .help = Tr::tr(
                     "Where the metastore listens. List several with commas, and the first that answers is used."),
                 .example = "thrift://localhost:9083",
                 .required = true,
                 .check = [](const QString &uris) { return parseMetastoreUris(uris).transform([](const auto &) {}); }},
                {.key = "timeout",
                 .kind = OptionKind::Number,
                 .label = Tr::tr("Time-out in seconds"),
                 .help = Tr::tr("How long to wait for each answer."),
                 .defaultValue = "120",
                 .minimum = 1,
                 .maximum = 86400}};
    }

    QString legalName(const QString &name) const override
    {
        // Anything beyond these characters depends on how the metastore is set up.
        static const QRegularExpression illegal("[^a-z0-9_]");
        const QString plain = name.toLower().replace('-', '_');
        return plain.contains(illegal) ? QString(plain).replace(illegal, "_") + '_' + shortDigest(plain) : plain;
    }

    Result<CatalogTable> entryFor(const TableDescription &table, QStringList &warnings) const override
    {
        return hiveEntryFor(table, warnings);
    }

    PlanningRules planningRules() const override
    {
        return {checkHiveCanAlter,
                sparkSchemaParameter,
                false,
                {"spark.sql.sources.provider", "spark.sql.partitionProvider", headerLinesParameter}};
    }

    Result<std::unique_ptr<SyncClient>> connect(const OptionValues &options, const Task &task) const override
    {
        return connectToMetastore(LH_TRY(parseMetastoreUris(options["uri"])),
                                  std::chrono::seconds(options["timeout"].toInt()), task);
    }
};

} // namespace

std::shared_ptr<const CatalogKind> hiveCatalogKind()
{
    return std::make_shared<HiveCatalogKind>();
}

} // namespace lakehand
