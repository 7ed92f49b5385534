#pragma once

#include "storage/sync/CatalogTable.h"

namespace lakehand {

/// With the characters that separate a URN's parts percent-encoded, as DataHub's own clients do.
QString urnPart(const QString &text);
QString datasetUrn(const QString &platform, const QString &name, const QString &environment);

/// The names by which DataHub knows one table. They are those of Hudi's own sync.
struct DataHubNames
{
    TablePath path;
    OptionValues options;

    QString platform() const;
    /// Empty if there is none.
    QString instance() const;
    QString dataset() const;
    QString container() const;
};

/// The reverse of dataset(). Absent for a dataset of another environment, instance or platform than `options` name.
std::optional<DataHubNames> namesFromUrn(const QString &urn, OptionValues options);

} // namespace lakehand
