#include "storage/spaces/files/FolderAppender.h"

#include "storage/records/Arrow.h"
#include "storage/records/PartitionPath.h"

#include <arrow/api.h>
#include <arrow/io/interfaces.h>

namespace lakehand {

namespace {

constexpr qint64 maxHeldBytes = 24 << 20;
constexpr qint64 maxFileBytes = 512 << 20;

std::vector<int> positionsOf(const Schema &columns, const Schema &all)
{
    std::vector<int> positions;
    for (const Column &column : columns)
        positions.push_back(int(all.indexOf(column)));
    return positions;
}

} // namespace

FolderAppender::FolderAppender(const FileTablespace &space, const Format &format, const Staging &staging,
                               const TableLayout &layout, const AppendSlot &slot)
    : m_space(space)
    , m_format(format)
    , m_staging(staging)
    , m_layout(layout)
    , m_slot(slot)
    , m_maxOpenFiles(std::max(std::min(space.maxOpenFiles(), format.maxOpenFiles()) / slot.writers, 1))
{}

Result<> FolderAppender::append(const Batch &batch)
{
    if (m_layout.partitionBy.isEmpty())
        return explained(write({}, batch));
    // Holding many batches gives each partition a row group of useful size.
    m_held.push_back(batch);
    m_heldBytes += bytesIn(batch);
    return m_heldBytes < maxHeldBytes ? Result<>() : flush();
}

Result<> FolderAppender::flush()
{
    if (!m_held.empty())
        return explained(writeHeldRows());
    return m_open.empty() ? Result<>() : explained(m_open.front().appender->flush());
}

Result<> FolderAppender::close()
{
    LH_TRY(flush());
    if (m_slot.writesEvenIfEmpty && m_layout.partitionBy.isEmpty() && m_files.isEmpty() && !m_layout.schema.isEmpty())
        LH_TRY(explained(makeCurrent({})));
    while (!m_open.empty())
        LH_TRY(explained(closeFile(m_open.begin())));
    return {};
}

Result<> FolderAppender::writeHeldRows()
{
    const Batch all = LH_TRY(checked(arrow::ConcatenateRecordBatches(m_held)));
    m_held.clear();
    m_heldBytes = 0;
    const Batch data = LH_TRY(checked(all->SelectColumns(positionsOf(m_layout.dataColumns(), m_layout.schema))));
    for (const auto &[folder, rows] : LH_TRY(groupByFolder(all))) {
        LH_TRY(write(folder, LH_TRY(takeRows(data, rows))));
        if (!m_open.empty())
            LH_TRY(m_open.front().appender->flush());
    }
    return {};
}

Result<std::map<QString, std::vector<int32_t>>> FolderAppender::groupByFolder(const Batch &batch) const
{
    const Schema keyColumns = m_layout.partitionColumns();
    const arrow::ArrayVector keys =
        LH_TRY(checked(batch->SelectColumns(positionsOf(keyColumns, m_layout.schema))))->columns();

    std::map<QList<Cell>, std::vector<int32_t>> byValues;
    QList<Cell> values(keyColumns.size());
    for (int32_t row = 0; row < batch->num_rows(); ++row) {
        for (qsizetype i = 0; i < values.size(); ++i)
            values[i] = cellAt(*keys[i], row);
        byValues[values].push_back(row);
    }

    std::map<QString, std::vector<int32_t>> byFolder;
    for (auto &[key, rows] : byValues) {
        const QString folder = LH_TRY(partitionFolder(keyColumns, key)) + '/';
        byFolder[folder] = std::move(rows);
    }
    return byFolder;
}

Result<> FolderAppender::write(const QString &folder, const Batch &batch)
{
    LH_TRY(makeCurrent(folder));
    OpenFile &current = m_open.front();
    LH_TRY(current.appender->append(batch));
    current.file.rows += batch->num_rows();
    return LH_TRY(checked(current.stream->Tell())) < maxFileBytes ? Result<>() : closeFile(m_open.begin());
}

Result<> FolderAppender::makeCurrent(const QString &folder)
{
    if (const auto found = std::ranges::find(m_open, folder, &OpenFile::folder); found != m_open.end()) {
        m_open.splice(m_open.begin(), m_open, found);
        return {};
    }
    // Folders come round in order, so the one just written is the one that is needed last.
    if (m_open.size() >= m_maxOpenFiles)
        LH_TRY(closeFile(m_open.begin()));

    const int number = m_slot.firstNumber + m_slot.writers * m_filesIn[folder]++;
    const QString path = folder + m_format.fileName(number, m_staging.token, m_layout.formatOptions);
    const OutputFile stream = LH_TRY(m_space.openOutput(m_space.stagedTable(m_staging) / path));
    std::unique_ptr<Appender> appender =
        LH_TRY(m_format.openAppender(stream, {m_layout.dataColumns(), m_layout.formatOptions, path}));
    m_open.push_front({folder, {path, 0, 0}, stream, std::move(appender)});
    return {};
}

Result<> FolderAppender::closeFile(std::list<OpenFile>::iterator file)
{
    LH_TRY(file->appender->close());
    file->file.size = LH_TRY(checked(file->stream->Tell()));
    LH_TRY(checked(file->stream->Close()));
    m_files << file->file;
    m_findings.insert(file->appender->findings());
    m_open.erase(file);
    return {};
}

Result<> FolderAppender::explained(const Result<> &result) const
{
    return within(Tr::tr("Cannot write to %1").arg(m_layout.location.toDisplayString()), result);
}

} // namespace lakehand
