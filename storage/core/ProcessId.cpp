#include "storage/core/ProcessId.h"

#include "storage/core/Tr.h"

#include <QFile>
#include <QSysInfo>

#include <filesystem>

namespace lakehand {

namespace {

/// Empty if no such process is running.
QString startTicksOf(const QString &pid)
{
    QFile file("/proc/" + pid + "/stat");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // The second field is the program's name, in parentheses, and may hold anything.
    const QByteArray line = file.readAll();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    constexpr int stateField = 0;
    constexpr int startTimeField = 19;
    return fields.value(stateField) == "Z" ? QString() : QString::fromLatin1(fields.value(startTimeField));
}

} // namespace

ProcessId ProcessId::current()
{
    std::error_code unavailable;
    ProcessId id;
    id.m_host = QSysInfo::machineHostName();
    id.m_boot = QString::fromLatin1(QSysInfo::bootUniqueId());
    id.m_pidNamespace = QString::fromStdString(std::filesystem::read_symlink("/proc/self/ns/pid", unavailable));
    id.m_pid = QString::number(QCoreApplication::applicationPid());
    id.m_startTicks = startTicksOf(id.m_pid);
    return id;
}

ProcessId ProcessId::fromString(const QString &text)
{
    const QStringList parts = text.split('|');
    ProcessId id;
    id.m_host = parts.value(0);
    id.m_boot = parts.value(1);
    id.m_pidNamespace = parts.value(2);
    id.m_pid = parts.value(3);
    id.m_startTicks = parts.value(4);
    return id;
}

QString ProcessId::toString() const
{
    return QStringList{m_host, m_boot, m_pidNamespace, m_pid, m_startTicks}.join('|');
}

QString ProcessId::describe() const
{
    return Tr::tr("process %1 on %2").arg(m_pid, m_host);
}

ProcessId::State ProcessId::state() const
{
    const ProcessId self = current();
    if (m_boot != self.m_boot)
        return m_host == self.m_host ? State::Ended : State::Elsewhere;
    if (m_pidNamespace != self.m_pidNamespace)
        return State::Elsewhere;
    return startTicksOf(m_pid) == m_startTicks ? State::Running : State::Ended;
}

} // namespace lakehand
