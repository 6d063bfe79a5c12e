#include "gui/statusline.h"

#include "forms/controls.h"

#include <QLabel>

namespace mazewright {

StatusLine::StatusLine(const Workbench &bench, QWidget *parent)
    : QStatusBar(parent)
    , m_bench(bench)
    , m_cell(new QLabel)
    , m_path(new QLabel)
    , m_zoom(new QLabel)
{
    setSizeGripEnabled(false);
    m_cell->setObjectName("cellStatus");
    m_path->setObjectName("pathStatus");
    m_path->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No path from start to goal")) + 16);
    m_zoom->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1%").arg(1000)) + 16);
    for (QLabel *label : {m_cell, m_path, m_zoom}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setContentsMargins(4, 0, 6, 0);
        addPermanentWidget(label);
    }
    connect(&bench.analyser, &Analyser::updated, this, &StatusLine::showPath);
    connect(&bench.generation, &Generation::previewChanged, this, &StatusLine::showPath);
    // A message is about the maze as it was then. One about a maze that is growing stays for its
    // end.
    connect(&bench.document, &MazeDocument::mazeChanged, this, [this] {
        if (!m_bench.generation.lane())
            clearMessage();
    });
    showPath();
}

void StatusLine::showBriefly(const QString &text)
{
    showMessage(text, 12'000);
}

void StatusLine::showCell(const QString &description)
{
    m_cell->setText(description);
}

void StatusLine::showZoom(double zoom)
{
    m_zoom->setText(tr("%1%").arg(QLocale().toString(100 * zoom, 'f', zoom < 0.05 ? 1 : 0)));
}

void StatusLine::showPath()
{
    const Analyser::Analysis *analysis = m_bench.analyser.analysis();
    const Ends &ends = m_bench.document.maze().ends();
    const bool isKnown =
        analysis && !m_bench.analyser.isBusy() && !m_bench.generation.isPreviewing();
    const bool isSolved = isKnown && !analysis->solution.isEmpty();
    if (!isKnown)
        m_path->setText(m_bench.generation.isPreviewing() ? tr("Generating…") : tr("Solving…"));
    else if (isSolved)
        m_path->setText(tr("Shortest path: %L1").arg(analysis->solution.cells().size() - 1));
    else if (ends.start == NoCell)
        m_path->setText(tr("No path: there is no start"));
    else if (ends.goals.empty())
        m_path->setText(tr("No path: there is no goal"));
    else
        m_path->setText(tr("No path from start to goal"));
    m_path->setForegroundRole(isKnown && !isSolved ? WarningRole : QPalette::WindowText);
}

} // namespace mazewright
