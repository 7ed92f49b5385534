#include "storage/sync/hive/EngineEntries.h"

namespace lakehand {

Result<> addEngineSettings(CatalogTable &entry, const TableDescription &table)
{
    const QString &format = table.layout.format;
    const bool isMergeOnRead = table.type == "MERGE_ON_READ";
    entry.parameters.insert(table.markers);
    if (format == "hudi") {
        if (table.fileFormat == "parquet") {
            entry.storage.inputFormat = isMergeOnRead && !table.isReadOptimized
                ? "org.apache.hudi.hadoop.realtime.HoodieParquetRealtimeInputFormat"
                : "org.apache.hudi.hadoop.HoodieParquetInputFormat";
        }
        entry.serdeParameters["hoodie.query.as.ro.table"] = table.isReadOptimized ? "true" : "false";
        return {};
    }

    // These engines keep their own list of partitions.
    entry.partitions.clear();
    entry.columns += std::exchange(entry.partitionKeys, {});
    entry.parameters.remove("spark.sql.partitionProvider");
    entry.parameters["table_type"] = table.type;
    if (format == "delta") {
        entry.parameters["storage_handler"] = "io.delta.hive.DeltaStorageHandler";
    } else if (format == "iceberg") {
        const QString prefix = "org.apache.iceberg.mr.hive.HiveIceberg";
        entry.storage = {prefix + "InputFormat", prefix + "OutputFormat", prefix + "SerDe"};
        entry.parameters["storage_handler"] = prefix + "StorageHandler";
    } else {
        return fail(ErrorKind::Unsupported, Tr::tr("Hive has no entry for %1 tables.").arg(format));
    }
    return {};
}

} // namespace lakehand
