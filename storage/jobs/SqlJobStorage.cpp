#include "storage/jobs/SqlJobStorage.h"

#include "storage/store/Store.h"

namespace lakehand {

namespace {

std::unexpected<Error> noSuchJob(const QString &name)
{
    return fail(ErrorKind::NotFound, Tr::tr("There is no job \"%1\".").arg(name));
}

Result<Job> readJob(Session &session, const QString &name)
{
    const QList<StoreRow> rows =
        LH_TRY(session.query("SELECT tool, revision, property_set FROM {jobs} WHERE name = ?", {name}));
    if (rows.isEmpty())
        return noSuchJob(name);
    Job job{
        .name = name, .tool = rows[0][0].toString(), .revision = rows[0][1].toInt(), .propertySet = rows[0][2].toInt()};
    for (const StoreRow &row :
         LH_TRY(session.query("SELECT class, name, value FROM {job_properties} WHERE job = ?", {name})))
        (row[0] == "setting" ? job.settings : job.options).insert(row[1].toString(), row[2].toString());
    return job;
}

Result<Job> writeProperties(Session &session, const Job &job)
{
    LH_TRY(session.execute("DELETE FROM {job_properties} WHERE job = ?", {job.name}));
    for (const auto &[kind, properties] : {std::pair("option", job.options), std::pair("setting", job.settings)}) {
        for (const auto &[key, value] : properties.asKeyValueRange())
            LH_TRY(session.execute("INSERT INTO {job_properties} (job, class, name, value) VALUES (?, ?, ?, ?)",
                                   {job.name, kind, key, value}));
    }
    return readJob(session, job.name);
}

class SqlJobStorage : public JobStorage
{
public:
    bool canAccept(const JobStorageDescriptor &descriptor) const override
    {
        return Store::pathOf(descriptor.value(storeUrlKey)).has_value();
    }

    Result<> open(const JobStorageDescriptor &descriptor) override
    {
        m_store = LH_TRY(Store::open(descriptor.value(storeUrlKey)));
        return {};
    }

    void close() override { m_store.reset(); }

    Result<Job> create(const Job &job) override
    {
        return LH_TRY(store())->write([&](Session &session) -> Result<Job> {
            if (LH_TRY(session.execute("INSERT INTO {jobs} (name, tool, revision, property_set) VALUES (?, ?, 1, ?) ON "
                                       "CONFLICT DO NOTHING",
                                       {job.name, job.tool, job.propertySet}))
                == 0) {
                return fail(ErrorKind::Conflict, Tr::tr("There is already a job \"%1\".").arg(job.name));
            }
            return writeProperties(session, job);
        });
    }

    Result<Job> read(const QString &name) const override
    {
        return LH_TRY(store())->read([&](Session &session) { return readJob(session, name); });
    }

    Result<Job> update(const Job &job) override
    {
        return LH_TRY(store())->write([&](Session &session) -> Result<Job> {
            if (LH_TRY(session.execute("UPDATE {jobs} SET tool = ?, property_set = ?, revision = revision + 1 WHERE "
                                       "name = ? AND revision = ?",
                                       {job.tool, job.propertySet, job.name, job.revision}))
                == 0) {
                LH_TRY(readJob(session, job.name));
                return fail(ErrorKind::Conflict,
                            Tr::tr("The job \"%1\" was changed elsewhere since it was opened. "
                                   "Open it again, or save this one as a copy.")
                                .arg(job.name));
            }
            return writeProperties(session, job);
        });
    }

    Result<> remove(const QString &name) override
    {
        return LH_TRY(store())->write([&](Session &session) -> Result<> {
            LH_TRY(session.execute("DELETE FROM {job_properties} WHERE job = ?", {name}));
            if (LH_TRY(session.execute("DELETE FROM {jobs} WHERE name = ?", {name})) == 0)
                return noSuchJob(name);
            return {};
        });
    }

    Result<QStringList> list() const override
    {
        return LH_TRY(store())->read(
            [](Session &session) { return session.queryTexts("SELECT name FROM {jobs} ORDER BY name"); });
    }

private:
    Result<const Store *> store() const
    {
        if (!m_store)
            return fail(ErrorKind::Failed, Tr::tr("The job storage is not open."));
        return m_store.get();
    }

    std::unique_ptr<Store> m_store;
};

class SqlJobStorageKind : public JobStorageKind
{
public:
    QString name() const override { return "sql"; }
    std::unique_ptr<JobStorage> make() const override { return std::make_unique<SqlJobStorage>(); }
};

} // namespace

std::shared_ptr<const JobStorageKind> sqlJobStorageKind()
{
    return std::make_shared<SqlJobStorageKind>();
}

} // namespace lakehand
