#pragma once

#include "storage/formats/Compression.h"

namespace lakehand {

/// Writes a format that has a record for each row, compressed a batch at a time.
class LineAppender : public Appender
{
public:
    LineAppender(OutputFile file, Codec codec);

    Result<> append(const Batch &batch) override;
    Result<> flush() override;
    Result<> close() override;

protected:
    /// Adds one row to `held`.
    virtual Result<> writeRow(const Batch &batch, qint64 row) = 0;

    std::string held;

private:
    Result<> writeHeld();

    OutputFile m_file;
    Codec m_codec;
};

} // namespace lakehand
