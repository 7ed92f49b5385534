#pragma once

#include "storage/core/Option.h"
#include "storage/records/Schema.h"

namespace lakehand {

/// The keys under which job options are stored. Where Sqoop had the option, the key is Sqoop's.
namespace Key {
inline constexpr auto connect = "db.connect.string";
inline constexpr auto username = "db.username";
inline constexpr auto askPassword = "db.require.password";
inline constexpr auto password = "db.password";
inline constexpr auto passwordFile = "db.password.file";
inline constexpr auto table = "db.table";
inline constexpr auto schema = "db.schema";
inline constexpr auto query = "db.query";
inline constexpr auto where = "db.where.clause";
inline constexpr auto columns = "db.column.list";
inline constexpr auto columnTypes = "map.column.java";
inline constexpr auto readers = "mapreduce.num.mappers";
inline constexpr auto splitBy = "db.split.column";
inline constexpr auto dataset = "lakehand.dataset";
inline constexpr auto tablespace = "lakehand.tablespace";
inline constexpr auto targetDir = "hdfs.target.dir";
inline constexpr auto replace = "hdfs.delete-target.dir";
inline constexpr auto format = "hdfs.file.format";
inline constexpr auto partitionBy = "lakehand.partition.by";
inline constexpr auto syncTo = "lakehand.sync.to";
} // namespace Key

/// The -D setting under which a saved job keeps its password in the store.
inline constexpr auto recordPasswordSetting = "sqoop.metastore.client.record.password";

/// The ways to give a password. Giving one replaces the others.
const QStringList &passwordKeys();

/// What every tool that talks to a database takes.
const Options &connectionOptions();
const Options &importOptions();
/// Those of `values` that decide which rows and columns are read.
OptionValues sourceValues(OptionValues values);
QList<Problem> importConflicts(const OptionValues &values);

/// Reads COLUMN=TYPE,COLUMN=TYPE.
Result<QMap<QString, ColumnType>> parseColumnTypes(const QString &text);
/// The name in fileFormats() for a value of Key::format.
QString formatNamed(const QString &storedValue);

} // namespace lakehand
