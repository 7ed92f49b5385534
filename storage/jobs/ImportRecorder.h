#pragma once

#include "storage/commits/Commit.h"
#include "storage/datasets/Dataset.h"

namespace lakehand {

class MetadataStorage;

/// What an import wrote. It is kept in the commit's intent, so that recovery can record it too.
struct ImportOutcome
{
    qint64 runId = 0;
    QString job{};
    QString source{};
    QString description{};
    Dataset dataset{};
    QList<DataFile> files{};
};

QJsonObject toJson(const ImportOutcome &outcome);

/// Registers an import's dataset and files, marks its run done, and then writes its SYSTEM metadata.
class ImportRecorder : public CommitRecorder
{
public:
    ImportRecorder(const Store &store, MetadataStorage &metadata);

    QString name() const override { return "import"; }
    Result<> record(Session &session, const QJsonObject &outcome) const override;
    Result<> follow(const QJsonObject &outcome) const override;

private:
    const Store &m_store;
    MetadataStorage &m_metadata;
};

} // namespace lakehand
