#include "storage/records/RowDigest.h"

#include "storage/records/JsonValues.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <arrow/api.h>

namespace lakehand {

namespace {

void appendValueBytes(std::string &out, const arrow::Array &values, int64_t row)
{
    const auto appendSized = [&](std::string_view bytes) {
        const auto size = uint32_t(bytes.size());
        out.append(reinterpret_cast<const char *>(&size), sizeof size).append(bytes);
    };
    const int width = values.type()->byte_width();
    if (arrow::is_binary_like(values.type_id()))
        appendSized(static_cast<const arrow::BinaryArray &>(values).GetView(row));
    else if (width > 0 && !arrow::is_floating(values.type_id())) // NaN has many bit patterns.
        out.append(values.data()->GetValues<char>(1, (values.offset() + row) * width), width);
    else
        appendSized(exactText(values, row));
}

} // namespace

void RowDigest::add(const Batch &batch)
{
    const arrow::ArrayVector &columns = batch->columns();
    QCryptographicHash hash(QCryptographicHash::Md5);
    std::string bytes;
    for (int64_t row = 0; row < batch->num_rows(); ++row) {
        bytes.clear();
        for (const auto &values : columns) {
            bytes += values->IsNull(row) ? 'n' : 'v';
            if (values->IsValid(row))
                appendValueBytes(bytes, *values, row);
        }
        hash.reset();
        hash.addData(bytes);
        for (size_t half = 0; half < m_sum.size(); ++half)
            m_sum[half] += qFromLittleEndian<quint64>(hash.resultView().data() + half * sizeof(quint64));
    }
    m_rows += batch->num_rows();
}

} // namespace lakehand
