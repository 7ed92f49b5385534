#pragma once

#include "storage/databases/Connection.h"
#include "storage/databases/sqlite/SqliteStatement.h"
#include "storage/records/ColumnBuffer.h"

namespace lakehand {

/// SQLite lets any column hold any value, so each one is checked against the column's type.
class SqliteScanner : public Scanner
{
public:
    SqliteScanner(SqliteStatement statement, const ScanRequest &request);

    const Schema &schema() const override { return m_schema; }
    Result<Batch> next() override;

private:
    Result<> appendRow();

    SqliteStatement m_statement;
    const ScanRequest m_request;
    const Schema m_schema;
    BatchBuilder m_batch;
    qint64 m_rows = 0;
    bool m_sawEnd = false;
};

} // namespace lakehand
