#include "storage/formats/Format.h"

#include "storage/formats/Parquet.h"
#include "storage/formats/avro/AvroFormat.h"
#include "storage/formats/text/TextFormat.h"
#include "storage/records/Arrow.h"

#include <arrow/io/interfaces.h>

namespace lakehand {

Registry<Format> &fileFormats()
{
    static Registry<Format> formats(Tr::tr("There is no format %1. The formats are: %2."),
                                    {parquetFormat(), avroFormat(), textFormat()});
    return formats;
}

Result<const Format *> detectFormat(const InputFile &file)
{
    const QByteArray start = QByteArray::fromStdString(LH_TRY(checked(file->ReadAt(0, 16)))->ToString());
    LH_TRY(checked(file->Seek(0)));
    for (const auto &format : fileFormats().all()) {
        if (!format->magic().isEmpty() && start.startsWith(format->magic()))
            return format.get();
    }
    if (start.startsWith("SEQ\x06") || start.startsWith("ORC\n") || start.startsWith(QByteArray("ORC\0", 4)))
        return fail(ErrorKind::Unsupported,
                    Tr::tr("SequenceFile and ORC files cannot be read. Use Parquet, Avro or text."));
    return fileFormats().find("text");
}

} // namespace lakehand
