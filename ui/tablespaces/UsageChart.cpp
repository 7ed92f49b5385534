#include "ui/tablespaces/UsageChart.h"

#include "resources/Icons.h"
#include "storage/core/Text.h"

#include <QPainter>

namespace lakehand {

UsageChart::UsageChart()
{
    setObjectName("usage");
    setAccessibleName(Tr::tr("Space used"));
}

QSize UsageChart::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 36, fontMetrics().height() * 6};
}

void UsageChart::setEntries(const QString &folderName, QList<StorageEntry> entries)
{
    constexpr qsizetype mostBars = 7;
    const qsizetype unmeasured = entries.removeIf([](const StorageEntry &entry) { return entry.size < 0; });
    std::ranges::stable_sort(entries, std::greater(), &StorageEntry::size);
    m_bars.clear();
    qint64 total = 0;
    for (const StorageEntry &entry : std::as_const(entries)) {
        total += entry.size;
        if (m_bars.size() < mostBars || entries.size() == mostBars + 1)
            m_bars.append({entry.uri.name(), entry.size});
        else if (m_bars.size() == mostBars)
            m_bars.append({Tr::tr("%1 others").arg(formatCount(entries.size() - mostBars)), entry.size});
        else
            m_bars.last().second += entry.size;
    }
    m_title =
        (unmeasured == 0 ? Tr::tr("%1 holds %2") : Tr::tr("%1 holds at least %2")).arg(folderName, formatBytes(total));
    if (entries.isEmpty())
        m_title = unmeasured == 0 ? QString() : Tr::tr("The sizes in %1 are not known").arg(folderName);
    QStringList lines{m_title};
    for (const auto &[name, size] : std::as_const(m_bars))
        lines << Tr::tr("%1: %2").arg(name, formatBytes(size));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void UsageChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    QRect row(line, line / 2, width() - 2 * line, line);
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.drawText(row, Qt::AlignLeft, QFontMetrics(heading).elidedText(m_title, Qt::ElideMiddle, row.width()));
    painter.setFont(font());

    const qint64 largest = m_bars.isEmpty() ? 1 : std::max<qint64>(std::ranges::max(m_bars | std::views::values), 1);
    const int step =
        std::clamp(int((height() - 2 * line) / std::max<qsizetype>(m_bars.size(), 1)), line + 7, line * 5 / 2);
    row.translate(0, line * 7 / 4);
    for (const auto &[name, size] : std::as_const(m_bars)) {
        const QString amount = formatBytes(size);
        painter.setPen(colorOf(Tone::Normal));
        painter.drawText(row, Qt::AlignLeft,
                         fontMetrics().elidedText(name, Qt::ElideMiddle,
                                                  row.width() - fontMetrics().horizontalAdvance(amount) - line));
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(row, Qt::AlignRight, amount);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorOf(Tone::Accent));
        painter.drawRoundedRect(QRectF(row.left(), row.bottom() + 2,
                                       std::max(row.width() * (double(size) / double(largest)), 2.0),
                                       std::min(step - line - 3, 8)),
                                2, 2);
        row.translate(0, step);
    }
}

} // namespace lakehand
