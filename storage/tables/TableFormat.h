#pragma once

#include "storage/tables/TableDescription.h"

namespace lakehand {

struct LiveFile
{
    Fragment piece{};
    qint64 rows = -1;                ///< If the table's own records say.
    QMap<QString, Cell> constants{}; ///< The values of columns that are not in the file.
};

/// The current state of a table that keeps its own record of which files count.
struct TableSnapshot
{
    TableDescription table{};
    QList<LiveFile> files{};
    QMap<QString, QString> storedNames{}; ///< Of the columns that have other names in the files.
    /// Why the rows cannot be read, though all else is known. It names the feature.
    std::optional<QString> obstacle{};
    /// The obstacle also hides how many rows there are, even if no file is listed.
    bool hasUnknownRows = false;
};

/// Hudi, Delta, Iceberg or the like. Lakehand only reads these.
class TableFormat : public Interface
{
public:
    virtual QString name() const = 0;
    /// `entries` are what lies directly in the place.
    virtual Result<bool> isAt(const FileTablespace &space, const Uri &place,
                              const QList<StorageEntry> &entries) const = 0;
    virtual Result<TableSnapshot> read(const FileTablespace &space, const Uri &place, const Task &task) const = 0;
};

Registry<TableFormat> &tableFormats();
/// Null for a plain folder.
Result<const TableFormat *> tableFormatAt(const Tablespace &space, const Uri &place,
                                          const QList<StorageEntry> &entries);

bool holdsFolder(const QList<StorageEntry> &entries, const QString &name);

} // namespace lakehand
