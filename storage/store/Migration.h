#pragma once

#include "storage/store/Session.h"

namespace lakehand {

/// A table that a version adds or reshapes.
struct TableChange
{
    QString role{}; ///< The name that SQL uses for it, in braces.
    QString columns{};
    QStringList indexes{};    ///< The column list of each.
    QString rows{};           ///< A SELECT over the previous version's tables that fills it.
    bool isTextIndex = false; ///< It has the columns rowid and words, and is searched by the database's own text index.
};

/// The step from one storage version to the next. The first in a list makes version 1 from nothing.
struct Migration
{
    QList<TableChange> tables;
};

/// What the root table says about one version.
struct StoreLayout
{
    int version = 0;                  ///< 0 for a database that holds no store yet.
    QHash<QString, QString> tables{}; ///< Real names by role.
};

/// The layout of the current version. Points `session` at its tables.
Result<StoreLayout> loadLayout(Session &session);

/// Moves the store up one version. The tables of the old version are left as they are.
Result<> applyMigration(Session &session, const Migration &migration);

} // namespace lakehand
