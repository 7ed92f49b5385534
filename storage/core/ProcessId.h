#pragma once

#include <QString>

namespace lakehand {

/// Identifies a process for good: a reused pid or a reboot never makes a dead one look alive.
class ProcessId
{
public:
    enum class State { Running, Ended, Elsewhere };

    static ProcessId current();
    static ProcessId fromString(const QString &text);

    QString toString() const;
    QString describe() const;
    /// `Elsewhere` if the process is on another host or in another container, where we cannot look.
    State state() const;

private:
    QString m_host;
    QString m_boot;
    QString m_pidNamespace;
    QString m_pid;
    QString m_startTicks;
};

} // namespace lakehand
