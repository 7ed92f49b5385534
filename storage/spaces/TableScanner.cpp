#include "storage/spaces/TableScanner.h"

namespace lakehand {

TableScanner::TableScanner(std::shared_ptr<const Tablespace> space, const TableLayout &layout,
                           const QList<Fragment> &pieces, const Task &task, const Filter &filter)
    : m_space(std::move(space))
    , m_layout(layout)
    , m_filter(filter)
    , m_task(task)
    , m_pieces(pieces)
{}

Result<Batch> TableScanner::next()
{
    while (m_rows || !m_splits.isEmpty() || !m_pieces.isEmpty()) {
        LH_TRY(m_task.checkStop());
        if (m_rows) {
            const Batch batch = LH_TRY(m_rows->next());
            if (!batch)
                m_rows.reset();
            else if (Batch kept = LH_TRY(m_filter.apply(batch)); kept && rowsIn(kept) > 0)
                return kept;
        } else if (!m_splits.isEmpty()) {
            m_rows = LH_TRY(m_space->scan(m_layout, m_splits.takeFirst(), m_task));
        } else if (const Fragment piece = m_pieces.takeFirst();
                   m_filter.isEmpty() || !piece.startKey.isEmpty() || !piece.endKey.isEmpty()) {
            m_splits = {piece};
        } else {
            m_splits = LH_TRY(m_space->split(m_layout, piece, m_filter));
        }
    }
    return nullptr;
}

} // namespace lakehand
