#pragma once

#include "storage/records/Schema.h"

#include <QMap>

#include <orc/OrcFile.hh>

// ORC's own library is used directly. Arrow's adapter silently garbles times outside the years 1677 to 2262 as it
// reads, and writes fractions of a second before 1970 in a form that Hive and Spark cannot read.

namespace lakehand {

inline const QMap<TypeKind, orc::TypeKind> orcKinds{{TypeKind::Boolean, orc::BOOLEAN},
                                                    {TypeKind::Int8, orc::BYTE},
                                                    {TypeKind::Int16, orc::SHORT},
                                                    {TypeKind::Int32, orc::INT},
                                                    {TypeKind::Int64, orc::LONG},
                                                    {TypeKind::Float, orc::FLOAT},
                                                    {TypeKind::Double, orc::DOUBLE},
                                                    {TypeKind::String, orc::STRING},
                                                    {TypeKind::Binary, orc::BINARY},
                                                    {TypeKind::Date, orc::DATE},
                                                    {TypeKind::List, orc::LIST},
                                                    {TypeKind::Map, orc::MAP},
                                                    {TypeKind::Struct, orc::STRUCT},
                                                    {TypeKind::Timestamp, orc::TIMESTAMP},
                                                    {TypeKind::Instant, orc::TIMESTAMP_INSTANT}};

/// Turns the library's exceptions into errors.
template <typename Work>
auto catchingOrc(const Work &work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::exception &error) {
        return fail(ErrorKind::Failed, QString::fromUtf8(error.what()));
    }
}

} // namespace lakehand
