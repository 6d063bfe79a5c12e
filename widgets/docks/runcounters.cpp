#include "docks/runcounters.h"

#include "forms/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QSizePolicy>

namespace mazewright {

RunCounters::RunCounters(const Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_layout(new QGridLayout(this))
    , m_heading(new QLabel)
{
    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layout->setContentsMargins(0, 0, 0, 6);
    m_layout->setVerticalSpacing(1);
    m_layout->addWidget(m_heading, 0, 0, 1, 2);

    connect(&bench.editor, &EditorSource::laneChanged, this, &RunCounters::showCounts);
    connect(&bench.playback, &Playback::moved, this, &RunCounters::showCounts);
    showCounts();
}

void RunCounters::showCounts()
{
    const Lane *lane = m_bench.editor.lane();
    setHidden(!lane);
    if (!lane)
        return;
    m_heading->setText(lane->name());
    const std::vector<Lane::Count> counts = lane->counts();
    while (m_rows.size() < counts.size()) {
        const auto &[name, value] = m_rows.emplace_back(newNote(), new QLabel);
        name->setWordWrap(false);
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_layout->addWidget(name, int(m_rows.size()), 0);
        m_layout->addWidget(value, int(m_rows.size()), 1);
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const auto &[name, value] = m_rows[row];
        name->setVisible(row < counts.size());
        value->setVisible(row < counts.size());
        if (row < counts.size()) {
            name->setText(counts[row].name);
            value->setText(QLocale().toString(qulonglong(counts[row].value)));
        }
    }
}

} // namespace mazewright
