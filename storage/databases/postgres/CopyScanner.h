#pragma once

#include "storage/databases/Connection.h"
#include "storage/databases/postgres/BinaryValues.h"
#include "storage/databases/postgres/PostgresLink.h"
#include "storage/records/ColumnBuffer.h"

namespace lakehand {

/// Decodes a binary COPY that `link` has started straight into Arrow's buffers.
class CopyScanner : public Scanner
{
public:
    CopyScanner(PostgresLink &link, const ScanRequest &request, const Task &task);

    const Schema &schema() const override { return m_schema; }
    Result<Batch> next() override;

private:
    Result<> decodeRow(std::string_view row);
    Result<> reject(qsizetype column, std::string_view row);

    PostgresLink &m_link;
    const ScanRequest m_request;
    const Schema m_schema;
    Task m_task;
    BatchBuilder m_batch;
    std::vector<binary::Decoder> m_decoders;
    qint64 m_rows = 0;
    bool m_sawHeader = false;
    bool m_sawEnd = false;
};

} // namespace lakehand
