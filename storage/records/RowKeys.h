#pragma once

#include "storage/records/Batch.h"

#include <QByteArray>

namespace lakehand {

/// Tells rows apart by the values of some of their columns.
class RowKeys
{
public:
    RowKeys() = default;
    static Result<RowKeys> of(const Schema &schema, const QStringList &columns);

    const QStringList &columns() const { return m_names; }

    /// Equal exactly when the values are.
    QByteArray key(const Batch &batch, qint64 row) const;
    /// A hash of key() that is the same in every release, since it is stored.
    quint64 digest(const Batch &batch, qint64 row) const;
    /// For each row, a number that is equal where the keys are, if the batches have the same types. It is far quicker
    /// than key().
    std::vector<uint64_t> fingerprints(const Batch &batch) const;
    /// The name of a key column that is NULL in this row, if any.
    std::optional<QString> nullColumn(const Batch &batch, qint64 row) const;
    /// Such as "id = 7".
    QString describe(const Batch &batch, qint64 row) const;

private:
    QStringList m_names;
    QList<int> m_positions;
};

/// The numbers of the rows for which `passes` says true.
Result<std::vector<int32_t>> findRows(const Batch &batch, const std::function<Result<bool>(qint64 row)> &passes);
/// The rows for which `keeps` says true. Null if there are none.
Result<Batch> filterRows(const Batch &batch, const std::function<Result<bool>(qint64 row)> &keeps);

} // namespace lakehand
