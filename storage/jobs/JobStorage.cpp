#include "storage/jobs/JobStorage.h"

#include "storage/jobs/SqlJobStorage.h"

namespace lakehand {

Registry<JobStorageKind> &jobStorageKinds()
{
    static Registry<JobStorageKind> kinds(Tr::tr("There is no job storage %1. There are: %2."), {sqlJobStorageKind()});
    return kinds;
}

Result<std::unique_ptr<JobStorage>> makeJobStorage(const JobStorageDescriptor &descriptor)
{
    for (const auto &kind : jobStorageKinds().all()) {
        if (std::unique_ptr<JobStorage> storage = kind->make(); storage->canAccept(descriptor))
            return storage;
    }
    return fail(ErrorKind::Unsupported, Tr::tr("No job storage can use this store."));
}

} // namespace lakehand
