#pragma once

#include "storage/spaces/files/FileTablespace.h"

namespace lakehand {

/// Files on a server that cannot swap two folders. seal() writes down what commit() will add and remove. Once commit()
/// has begun it can only go forward, and any process can repeat it until it is done. So placeFile() must replace what
/// is in its way.
class JournaledTablespace : public FileTablespace
{
public:
    using FileTablespace::FileTablespace;

    Result<bool> exists(const Uri &table) const override;
    Result<qint64> usage(const Uri &place, const Task &task) const override;
    Result<QList<Fragment>> pieces(const Uri &table, const Task &task) const override;

    Result<> prepare(const Staging &staging) const override;
    Result<bool> isPrepared(const Staging &staging) const override;
    Result<> seal(const Staging &staging, const QSet<QString> &superseded) const override;
    Result<> commit(const Staging &staging) const override;
    Result<bool> canRollBack(const Staging &staging) const override;
    Result<> rollBack(const Staging &staging) const override;
    Result<> cleanUp(const Staging &staging) const override;

protected:
    virtual Result<std::optional<StorageEntry>> status(const Uri &place) const = 0;
    /// Every file at any depth, hidden ones too. Empty if there is no such folder.
    virtual Result<QList<StorageEntry>> filesUnder(const Uri &folder, const Task &task) const = 0;
    /// These succeed if it is gone already.
    virtual Result<> removeFile(const Uri &file) const = 0;
    virtual Result<> removeFolder(const Uri &folder) const = 0;
    /// Whether placeFile() also moves a folder, in one step, to where there is none.
    virtual bool movesFolders() const { return false; }
    /// Gives the table just the staged files. It can be repeated.
    virtual Result<> replaceTable(const Staging &staging) const { return followPlan(staging); }

private:
    Result<bool> hasMark(const Staging &staging, const char *mark) const;
    Result<QMap<QString, qint64>> sizesUnder(const Uri &folder) const;
    Result<> requirePlan(const Staging &staging) const;
    Result<> followPlan(const Staging &staging) const;
    /// Moves each staged folder that the table lacks as a whole. Gives the `paths` that lie in none of them.
    Result<QStringList> placeNewFolders(const Staging &staging, QStringList paths) const;
};

} // namespace lakehand
