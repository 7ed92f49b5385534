#include "storage/formats/Format.h"

#include "storage/formats/Parquet.h"

namespace lakehand {

Registry<Format> &fileFormats()
{
    static Registry<Format> formats(Tr::tr("There is no format %1. The formats are: %2."), {parquetFormat()});
    return formats;
}

} // namespace lakehand
