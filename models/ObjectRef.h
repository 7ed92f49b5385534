#pragma once

#include <QMetaType>
#include <QString>

namespace lakehand {

/// Something that the window can open. One with no name is a new one, or stands for all of its kind.
/// A store that has a name is another than this window's, by its URL.
struct ObjectRef
{
    enum class Kind { None, Job, Namespace, Dataset, Tablespace, Catalog, Search, Connection, Workflow, Store };

    Kind kind = Kind::None;
    QString name{};

    QString toKey() const { return QString::number(int(kind)) + ':' + name; }
    static ObjectRef fromKey(const QString &key) { return {Kind(key.section(':', 0, 0).toInt()), key.section(':', 1)}; }
    QString iconName() const;

    bool operator==(const ObjectRef &) const = default;
};

} // namespace lakehand
