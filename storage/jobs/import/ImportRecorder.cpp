#include "storage/jobs/import/ImportRecorder.h"

#include "storage/core/Json.h"
#include "storage/core/Text.h"
#include "storage/datasets/DatasetRecords.h"
#include "storage/jobs/Run.h"
#include "storage/metadata/MetadataStorage.h"
#include "storage/store/Store.h"

namespace lakehand {

QJsonObject toJson(const ImportOutcome &outcome)
{
    return {{"run", outcome.runId},
            {"job", outcome.job},
            {"source", outcome.source},
            {"description", outcome.description},
            {"rows", outcome.rows},
            {"size", outcome.size},
            {"ends_run", outcome.endsRun},
            {"last_value_before", outcome.lastValueBefore},
            {"last_value", outcome.lastValue ? QJsonValue(toJson(*outcome.lastValue)) : QJsonValue()},
            {"dataset", toJson(outcome.dataset)},
            {"files", toJsonArray(outcome.files)}};
}

Result<> recordProgress(Session &session, const QJsonObject &outcome, const Dataset &dataset)
{
    const qint64 run = outcome["run"].toInteger();
    LH_TRY(runRecords::noteOutput(session, run, dataset.name.toString(), outcome["rows"].toInteger(),
                                  outcome["size"].toInteger()));
    if (!outcome["last_value"].isObject())
        return {};
    const LastValue last = lastValueFromJson(outcome["last_value"].toObject());
    LH_TRY(runRecords::noteLastValues(session, run, outcome["last_value_before"].toString(), last.value));
    const QString job = outcome["job"].toString();
    return job.isEmpty() ? Result<>() : lastValues::save(session, job, last, dataset.layout.location.toString());
}

ImportRecorder::ImportRecorder(const Store &store, MetadataStorage &metadata)
    : m_store(store)
    , m_metadata(metadata)
{}

Result<> ImportRecorder::record(Session &session, const QJsonObject &outcome) const
{
    Dataset dataset = LH_TRY(datasetFromJson(outcome["dataset"].toObject()));
    const QList<DataFile> files = dataFilesFromJson(outcome["files"]);

    // The lease guards the location, not the name, which another run may have taken since this one began.
    const std::optional<Dataset> earlier = LH_TRY(datasetRecords::at(session, dataset.layout.location));
    dataset.name = earlier ? earlier->name : LH_TRY(datasetRecords::freeName(session, dataset.name));
    dataset.updatedAt = nowInMilliseconds();
    dataset.createdAt = earlier ? earlier->createdAt : dataset.updatedAt;
    dataset.rowCount = 0;
    dataset.size = 0;
    for (const DataFile &file : files) {
        dataset.rowCount += file.rows;
        dataset.size += file.size;
    }
    LH_TRY(datasetRecords::save(session, dataset, files));

    LH_TRY(recordProgress(session, outcome, dataset));
    if (!outcome["ends_run"].toBool(true))
        return {};
    const QString summary =
        Tr::tr("Imported %1 into %2.").arg(formatRows(outcome["rows"].toInteger()), dataset.name.toString());
    return runRecords::finish(session, outcome["run"].toInteger(), RunState::Succeeded, summary);
}

Result<> ImportRecorder::follow(const QJsonObject &outcome) const
{
    const Uri location = LH_TRY(datasetFromJson(outcome["dataset"].toObject())).layout.location;
    const std::optional<Dataset> dataset =
        LH_TRY(m_store.read([&](Session &session) { return datasetRecords::at(session, location); }));
    if (!dataset)
        return {};

    QMap<QString, QString> properties{
        {SystemKey::entityName, dataset->name.name},
        {SystemKey::creationTime, formatInstant(dataset->createdAt)},
        {SystemKey::description, outcome["description"].toString()},
        {SystemKey::schema, toJsonText({{"columns", describeColumns(dataset->layout.schema)}})},
        {SystemKey::rowCount, QString::number(dataset->rowCount)},
        {SystemKey::source, outcome["source"].toString()},
        {SystemKey::sourceJob, outcome["job"].toString()},
        {"format", dataset->layout.format},
        {"location", location.toString()},
        {"partitioned-by", joinList(dataset->layout.partitionBy)},
        {"size", QString::number(dataset->size)},
        {"update-time", formatInstant(dataset->updatedAt)},
    };
    properties.removeIf([](QMap<QString, QString>::iterator entry) { return entry->isEmpty(); });
    LH_TRY(m_metadata.apply({{Mutation::Action::Replace, dataset->name.entity(), {{}, properties}, Scope::System}}));
    return {};
}

} // namespace lakehand
