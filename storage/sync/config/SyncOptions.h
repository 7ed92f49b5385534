#pragma once

#include "storage/core/Option.h"

namespace lakehand {

inline constexpr QLatin1StringView syncPrefix("hoodie.sync.");

/// The settings that all catalogs share, without syncPrefix.
namespace SyncKey {
inline constexpr auto enabled = "enabled";
inline constexpr auto catalogs = "catalogs";
inline constexpr auto tools = "tools";
inline constexpr auto basePath = "base_path";
inline constexpr auto database = "database";
inline constexpr auto table = "table";
inline constexpr auto fileFormat = "base_file_format";
inline constexpr auto partitionFields = "partition_fields";
inline constexpr auto extractor = "partition_extractor";
inline constexpr auto assumeDates = "assume_date_partitioning";
inline constexpr auto decodePartition = "decode_partition";
inline constexpr auto noPartitions = "no_partition_metadata";
inline constexpr auto createsDatabase = "auto_create_database";
inline constexpr auto recreate = "recreate";
inline constexpr auto allowMassDrop = "allow_mass_drop";
inline constexpr auto allowPartial = "allow_partial";
inline constexpr auto allowMisreading = "allow_misreading";
inline constexpr auto ignoreFailures = "ignore_exceptions";
inline constexpr auto conditional = "conditional";
inline constexpr auto incremental = "incremental";
inline constexpr auto strategy = "table_strategy";
inline constexpr auto skipRoSuffix = "skip_ro_suffix";
inline constexpr auto snapshotWithName = "snapshot_with_table_name";
inline constexpr auto timestamps = "support_timestamp";
inline constexpr auto comments = "sync_comment";
inline constexpr auto omitMetaFields = "omit_metadata_fields";
inline constexpr auto tableProperties = "table_properties";
inline constexpr auto serdeProperties = "serde_properties";
inline constexpr auto asDataSource = "sync_as_datasource";
inline constexpr auto schemaPartLength = "schema_string_length_thresh";
inline constexpr auto sparkVersion = "spark_version";
inline constexpr auto managed = "create_managed_table";
inline constexpr auto preApacheFormat = "use_pre_apache_input_format";
inline constexpr auto bucketSync = "bucket_sync";
inline constexpr auto bucketSpec = "bucket_sync_spec";
// These two are the writer's keys, and take no prefix.
inline constexpr auto metadataListing = "hoodie.metadata.enable";
inline constexpr auto writerPartitionFields = "hoodie.datasource.write.partitionpath.field";
} // namespace SyncKey

const Options &sharedSyncOptions();
/// With those of each catalog, keyed CATALOG.KEY.
Options allSyncOptions();

/// As it is written in a file.
QString fullSyncKey(const QString &key);
/// For KEY or CATALOG.KEY. A catalog may have its own value for any shared key.
std::optional<Option> findSyncOption(const QString &key);

/// An option that Hudi needed and Lakehand does not.
Option needlessOption(const QString &key, const QString &why);

/// CLUSTERED BY (A, B) INTO N BUCKETS, as N, A, B.
Result<QStringList> parseBucketSpec(const QString &text);

} // namespace lakehand
