#pragma once

#include "storage/spaces/Tablespace.h"

namespace lakehand {

/// The rows of some pieces of a table that pass a filter, one piece after another.
class TableScanner : public Scanner
{
public:
    TableScanner(std::shared_ptr<const Tablespace> space, const TableLayout &layout, const QList<Fragment> &pieces,
                 const Task &task, const Filter &filter = {});

    const Schema &schema() const override { return m_layout.schema; }
    Result<Batch> next() override;

private:
    std::shared_ptr<const Tablespace> m_space;
    TableLayout m_layout;
    Filter m_filter;
    Task m_task;
    QList<Fragment> m_pieces;
    QList<Fragment> m_splits; ///< What is left of the piece at hand.
    std::unique_ptr<Scanner> m_rows;
};

} // namespace lakehand
