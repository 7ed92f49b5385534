#include "models/StorageModel.h"

#include "storage/core/Text.h"
#include "storage/spaces/Browsing.h"

namespace lakehand {

StorageModel::StorageModel(LakeSession &session, QObject *parent)
    : TreeModel({Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Dataset")}, {1}, parent)
    , m_session(session)
    , m_request(session)
{
    // Sizes can come by the thousand.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(100);
    connect(&m_redraw, &QTimer::timeout, this, &StorageModel::showRows);
}

StorageModel::~StorageModel()
{
    for (std::stop_source &stop : m_measuring)
        stop.request_stop();
}

void StorageModel::showTablespace(const QString &name)
{
    using Found = std::pair<Uri, QList<Dataset>>;
    const auto find = [name](const Lake &lake, const Task &) -> Result<Found> {
        const Uri root = LH_TRY(lake.spaces().named(name)).uri;
        return Found{root, LH_TRY(lake.admin().datasets())};
    };
    m_request.start(find, [this](const Result<Found> &found) {
        if (!found)
            return;
        stopMeasuring();
        if (std::exchange(m_root, found->first) != found->first)
            m_listings.clear();
        m_datasets.clear();
        for (const Dataset &dataset : found->second)
            m_datasets.insert(dataset.layout.location.toString(), dataset.name.toString());
        for (const QString &folder : m_listings.isEmpty() ? QStringList{m_root.toString()} : m_listings.keys())
            list(Uri::parse(folder).value_or(m_root));
        showRows();
    });
}

void StorageModel::open(const QModelIndex &folder)
{
    if (const Uri place = entryAt(folder).uri; !m_listings.contains(place.toString()))
        list(place);
}

void StorageModel::list(const Uri &folder)
{
    m_session.start(
        this,
        [folder](const Lake &lake, const Task &) -> Result<QList<StorageEntry>> {
            return browse(*LH_TRY(lake.spaces().openFor(folder)), folder);
        },
        [this, folder](const Result<QList<StorageEntry>> &entries) {
            m_listings[folder.toString()] = entries;
            if (entries)
                measure(folder, *entries);
            showRows();
        });
}

void StorageModel::measure(const Uri &folder, const QList<StorageEntry> &entries)
{
    const auto work = [folder, entries, session = &m_session, self = QPointer<QObject>(this),
                       this](const Lake &lake, const Task &task) -> Result<> {
        const std::shared_ptr<Tablespace> space = LH_TRY(lake.spaces().openFor(folder));
        for (const StorageEntry &entry : entries) {
            LH_TRY(task.checkStop());
            const qint64 size = entry.isFolder ? space->usage(entry.uri, task).value_or(-1) : -1;
            session->post(self, [this, entry, size] {
                if (size >= 0)
                    m_sizes[entry.uri.toString()] = size;
                if (!m_redraw.isActive())
                    m_redraw.start();
            });
        }
        return {};
    };
    const int number = ++m_lastMeasuring;
    m_measuring[number] = m_session.start(this, work, [this, number](const Result<> &) {
        m_measuring.remove(number);
        showRows();
    });
}

void StorageModel::stopMeasuring()
{
    for (std::stop_source &stop : std::exchange(m_measuring, {}))
        stop.request_stop();
    showRows();
}

StorageEntry StorageModel::entryAt(const QModelIndex &index) const
{
    const Uri place = Uri::parse(index.data(keyRole).toString()).value_or(m_root);
    for (const StorageEntry &entry : entriesIn(place.parent())) {
        if (entry.uri == place)
            return entry;
    }
    return {m_root, true};
}

QList<StorageEntry> StorageModel::entriesIn(const Uri &folder) const
{
    QList<StorageEntry> entries = m_listings.value(folder.toString()).value_or(QList<StorageEntry>());
    for (StorageEntry &entry : entries)
        entry.size = entry.isFolder ? m_sizes.value(entry.uri.toString(), -1) : entry.size;
    return entries;
}

QList<TreeRow> StorageModel::rowsIn(const Uri &folder) const
{
    const auto listing = m_listings.constFind(folder.toString());
    if (listing == m_listings.constEnd())
        return {{{}, {Tr::tr("Listing…")}, {}, Tone::Muted}};
    if (!*listing)
        return {{{}, {listing->error().message}, "failed", Tone::Bad}};
    QList<TreeRow> rows;
    for (const StorageEntry &entry : entriesIn(folder)) {
        const QString dataset = datasetAt(entry.uri);
        const QString size = entry.size >= 0 ? formatBytes(entry.size) : entry.isFolder && isMeasuring() ? "…" : "";
        rows.append({entry.uri.toString(),
                     {entry.uri.name(), size, dataset},
                     !dataset.isEmpty()   ? "dataset"
                         : entry.isFolder ? "namespace"
                                          : "file"});
        if (entry.isFolder)
            rows.last().children = rowsIn(entry.uri);
    }
    if (rows.isEmpty())
        rows.append({{}, {Tr::tr("Nothing here yet")}, {}, Tone::Muted});
    return rows;
}

void StorageModel::showRows()
{
    setRows(rowsIn(m_root));
    Q_EMIT stateChanged();
}

} // namespace lakehand
