#pragma once

#include "storage/core/Option.h"
#include "storage/core/Registry.h"
#include "storage/records/Filter.h"
#include "storage/records/Fragment.h"
#include "storage/spaces/TableLayout.h"

#include <QSet>

namespace lakehand {

class FileTablespace;

enum class WriteMode {
    Create, ///< Fails if the table exists.
    Replace,
    Remove,
    Keep,   ///< Leaves the data alone, for a change to the store that must not overlap a write.
    Update, ///< Adds to the table, if there is one, and drops the pieces that seal() is told of.
};

/// One writer's pending change to one table. This is all that another process needs to finish or undo it.
struct Staging
{
    Uri table{};
    QString token{};
    WriteMode mode = WriteMode::Create;

    /// With a token that no other writer has.
    static Staging fresh(const Uri &table, WriteMode mode);
};

/// One of several appenders that write a table at once. Its files are numbered from `firstNumber`, in steps of
/// `writers`.
struct AppendSlot
{
    int firstNumber = 0;
    int writers = 1;
    bool writesEvenIfEmpty = false; ///< So that readers can learn the columns of a table without rows.
    std::stop_token stop{};         ///< For work that one call does on many batches.
};

class TableAppender : public Appender
{
public:
    /// What was written. Complete after close().
    virtual QList<DataFile> files() const = 0;
};

/// A folder, a file, a schema or a table.
struct StorageEntry
{
    Uri uri{};
    bool isFolder = false;
    qint64 size = -1;      ///< -1 if it is not known.
    qint64 changedAt = -1; ///< When a file last changed, in milliseconds since 1970. -1 if it is not known.
};

/// Little pieces of data of ours, by name, that are published with a table and that its readers pass over.
using Notes = QMap<QString, QByteArray>;

/// A physical place for tables. Any thread may call it.
///
/// A write is prepare(), append(), seal(), commit() and cleanUp(). While canRollBack(), rollBack() brings the old table
/// back. The last three can be repeated, and can be called by another process after a crash at any point.
/// That process may only have stalled, so a commit() that goes on later must not change what another has finished.
class Tablespace : public Interface
{
public:
    explicit Tablespace(const Uri &uri)
        : m_uri(uri)
    {}

    const Uri &uri() const { return m_uri; }
    virtual Uri tableUri(const QString &database, const QString &table) const { return m_uri / database / table; }
    /// The one spelling of a place that has several, as through a symbolic link.
    virtual Uri resolve(const Uri &place) const { return m_uri.contains(place) ? m_uri / m_uri.pathTo(place) : place; }
    /// Null if its tables are not folders of files.
    virtual const FileTablespace *files() const { return nullptr; }
    /// The format of all its tables, if there is no choice.
    virtual QString ownFormat() const { return {}; }
    /// Whether a new row takes the place of one with its key, by itself.
    virtual bool replacesByKey() const { return false; }

    using Guard = std::function<Result<>(const Uri &place, const Task &task)>;
    /// Whoever opens the space sets it, before any other call.
    void setGuard(Guard guard) { m_guard = std::move(guard); }
    bool isGuarded() const { return bool(m_guard); }
    /// Refuses a place that the task may not read. Call it before following a link or a path out of a table's folder.
    Result<> admit(const Uri &place, const Task &task) const { return m_guard ? m_guard(place, task) : Result<>(); }

    /// Proves that tables can be written here, and says something useful about the space.
    virtual Result<QString> check() const;
    virtual Result<bool> exists(const Uri &table) const = 0;
    /// What lies directly in a place. Empty if nothing does.
    virtual Result<QList<StorageEntry>> list(const Uri &place) const = 0;
    /// The bytes in and under a place, or -1 if they cannot be known.
    virtual Result<qint64> usage(const Uri &place, const Task &task) const;

    /// The parts of a table that a write can replace, each whole: its files, or else all of it.
    virtual Result<QList<Fragment>> pieces(const Uri &table, const Task &task) const = 0;
    /// Cuts a piece into fragments, less those in which no row can pass `filter`.
    virtual Result<QList<Fragment>> split(const TableLayout &layout, const Fragment &piece,
                                          const Filter &filter) const = 0;
    /// split() for every piece, with hosts.
    Result<QList<Fragment>> splits(const TableLayout &layout, const Filter &filter, const Task &task) const;
    /// The bytes that a scan with this filter would read, or -1.
    Result<qint64> volume(const TableLayout &layout, const Filter &filter, const Task &task) const;
    /// What a table says of itself. Files must be surveyed instead.
    virtual Result<TableLayout> ownLayout(const Uri &table) const { return TableLayout{table}; }
    /// The name of something in such a table that `layout` does not read. Empty if it reads everything.
    virtual Result<QString> findUnread(const TableLayout &layout, const Task &task) const;
    /// Gives the columns of `layout`, or a file's own if `layout` has none.
    virtual Result<std::unique_ptr<Scanner>> scan(const TableLayout &layout, const Fragment &fragment,
                                                  const Task &task) const = 0;
    virtual Result<Notes> notes(const Uri &table) const = 0;
    /// One of notes(), or nothing if the table has none by that name.
    virtual Result<QByteArray> note(const Uri &table, const QString &name) const;

    /// These two take no lease. False if the table was there, and `ifNotExists` allows that.
    Result<bool> createTable(const TableLayout &layout, bool ifNotExists) const;
    Result<> purge(const Uri &table) const;

    virtual Result<> prepare(const Staging &staging) const = 0;
    virtual Result<std::unique_ptr<TableAppender>> append(const Staging &staging, const TableLayout &layout,
                                                          const AppendSlot &slot) const = 0;
    /// An Update keeps the table's other notes. Any other write drops them.
    virtual Result<> stageNote(const Staging &staging, const QString &name, const QByteArray &bytes) const = 0;
    /// Has the appended rows take the place of those with the same `key`, and touch no other. Gives how many they will
    /// replace, or -1 if it cannot be done here, and the pieces that hold such rows must be written anew.
    virtual Result<qint64> stageMerge(const Staging & /*staging*/, const QStringList & /*key*/) const { return -1; }
    /// Until seal(), what was appended can be read here as a table.
    virtual Uri stagedTable(const Staging &staging) const = 0;
    /// Makes what was staged outlive a power cut, before anything relies on it.
    virtual Result<> seal(const Staging &staging, const QSet<QString> &superseded) const = 0;
    virtual Result<> commit(const Staging &staging) const = 0;
    /// False once commit() has changed what cannot be changed back. The write must then be finished.
    virtual Result<bool> canRollBack(const Staging & /*staging*/) const { return true; }
    virtual Result<> rollBack(const Staging &staging) const = 0;
    virtual Result<> cleanUp(const Staging &staging) const = 0;
    /// Whether this host can see what prepare() made.
    virtual Result<bool> isPrepared(const Staging &staging) const = 0;

protected:
    virtual Result<QStringList> hostsOf(const Fragment &fragment) const { return fragment.hosts; }

private:
    Result<> writeWithoutRows(const TableLayout &layout, WriteMode mode) const;

    Uri m_uri;
    Guard m_guard;
};

class TablespaceKind : public Interface
{
public:
    /// The Uri::family() of its URIs.
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    virtual QString exampleUri() const = 0;
    virtual Options options() const { return {}; }
    /// Does no I/O. `isRegistered` is false for the root of a place that no tablespace holds.
    virtual Result<std::shared_ptr<Tablespace>> open(const Uri &uri, const OptionValues &options,
                                                     bool isRegistered) const = 0;
};

Registry<TablespaceKind> &tablespaceKinds();
/// Refuses text that is not a path, or a URI of a known kind.
Result<> checkLocation(const QString &text);

} // namespace lakehand
