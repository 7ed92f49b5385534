#pragma once

#include "storage/core/Option.h"
#include "storage/core/Registry.h"
#include "storage/core/Task.h"
#include "storage/records/Batch.h"
#include "storage/records/Fragment.h"
#include "storage/spaces/TableLayout.h"

#include <QSet>

namespace lakehand {

enum class WriteMode {
    Create, ///< Fails if the table exists.
    Replace,
    Remove,
    Keep,   ///< Leaves the data alone, for a change to the store that must not overlap a write.
    Update, ///< Adds to the table, if there is one, and drops the files that seal() is told of.
};

/// One writer's pending change to one table. This is all that another process needs to finish or undo it.
struct Staging
{
    Uri table{};
    QString token{};
    WriteMode mode = WriteMode::Create;
};

/// One of several appenders that write a table at once. Its files are numbered from `firstNumber`, in steps of
/// `writers`.
struct AppendSlot
{
    int firstNumber = 0;
    int writers = 1;
    bool writesEvenIfEmpty = false; ///< So that readers can learn the columns of a table without rows.
};

class TableAppender : public Appender
{
public:
    /// What was written. Complete after close().
    virtual QList<DataFile> files() const = 0;
};

/// A physical place for tables. Any thread may call it.
///
/// A write is prepare(), append(), seal(), commit() and cleanUp(). Until cleanUp(), rollBack() brings the old table
/// back. The last three can be repeated, and can be called by another process after a crash at any point.
class Tablespace : public Interface
{
public:
    explicit Tablespace(const Uri &uri)
        : m_uri(uri)
    {}

    const Uri &uri() const { return m_uri; }
    virtual Uri tableUri(const QString &database, const QString &table) const { return m_uri / database / table; }
    /// The one spelling of a place that has several, as through a symbolic link.
    virtual Uri resolve(const Uri &place) const { return place; }

    /// Proves that tables can be written here, and says something useful about the space.
    virtual Result<QString> check() const = 0;
    virtual Result<bool> exists(const Uri &table) const = 0;

    virtual Result<QList<Fragment>> splits(const Uri &table, const Task &task) const = 0;
    /// Gives the columns of `layout`, or the fragment's own if `layout` has none.
    virtual Result<std::unique_ptr<Scanner>> scan(const TableLayout &layout, const Fragment &fragment,
                                                  const Task &task) const = 0;
    /// The name in fileFormats() of what a fragment holds.
    virtual Result<QString> formatOf(const Fragment &fragment) const = 0;
    /// A note is a little data of ours that is published with a table, and that its readers pass over.
    virtual Result<std::optional<QByteArray>> readNote(const Uri &table, const QString &name) const = 0;

    virtual Result<> prepare(const Staging &staging) const = 0;
    virtual Result<std::unique_ptr<TableAppender>> append(const Staging &staging, const TableLayout &layout,
                                                          const AppendSlot &slot) const = 0;
    virtual Result<> stageNote(const Staging &staging, const QString &name, const QByteArray &bytes) const = 0;
    /// Makes what was staged outlive a power cut, before anything relies on it.
    virtual Result<> seal(const Staging &staging, const QSet<QString> &superseded) const = 0;
    virtual Result<> commit(const Staging &staging) const = 0;
    virtual Result<> rollBack(const Staging &staging) const = 0;
    virtual Result<> cleanUp(const Staging &staging) const = 0;
    /// Whether this host can see what prepare() made.
    virtual Result<bool> isPrepared(const Staging &staging) const = 0;

private:
    Uri m_uri;
};

class TablespaceKind : public Interface
{
public:
    /// The scheme of its URIs.
    virtual QString name() const = 0;
    virtual Options options() const { return {}; }
    /// Does no I/O.
    virtual std::shared_ptr<Tablespace> open(const Uri &uri, const OptionValues &options) const = 0;
};

Registry<TablespaceKind> &tablespaceKinds();
/// Refuses text that is not a path, or a URI of a known kind.
Result<> checkLocation(const QString &text);

} // namespace lakehand
