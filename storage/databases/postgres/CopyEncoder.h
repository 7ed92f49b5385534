#pragma once

#include "storage/records/Batch.h"

namespace lakehand {

/// Writes batches as the rows of a binary COPY, which the server need not parse.
class CopyEncoder
{
public:
    /// Absent unless each column of `from` already has the type of its target, and that type has a binary form here.
    static std::optional<CopyEncoder> create(const Schema &from, const Schema &targets);

    /// Replaces what `rows` holds. False if the server would round a value or take it for another.
    [[nodiscard]] bool encode(const Batch &batch, std::string &rows) const;

    enum class Form { Boolean, Int16, Bits32, Bits64, Decimal, Date, Time, Bytes, Jsonb, Uuid };

    struct Field
    {
        Form form;
        int scale = 0;        ///< Of a decimal.
        int64_t timeStep = 1; ///< The microseconds to which the server rounds a time.
    };

private:
    std::vector<Field> m_fields;
};

} // namespace lakehand
