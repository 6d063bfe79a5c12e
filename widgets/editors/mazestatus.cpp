#include "editors/mazestatus.h"

#include "forms/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPalette>

namespace mazewright {
namespace {

QString describeSolution(const Maze &maze, const Analyser::Analysis &analysis)
{
    const qint64 moves = std::ssize(analysis.solution.cells()) - 1;
    if (analysis.solutionCost != moves)
        return MazeStatus::tr("Cheapest path: %L1, cost %L2").arg(moves).arg(analysis.solutionCost);
    // A way round the mud costs no more than its moves, but need not be the shortest.
    return (maze.hasCosts() ? MazeStatus::tr("Cheapest path: %L1")
                            : MazeStatus::tr("Shortest path: %L1"))
        .arg(moves);
}

} // namespace

MazeStatus::MazeStatus(const Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_cell(new QLabel)
    , m_path(new QLabel)
    , m_zoom(new QLabel)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_cell->setObjectName("cellStatus");
    m_path->setObjectName("pathStatus");
    m_path->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No path from start to goal")) + 16);
    m_zoom->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1%").arg(1000)) + 16);
    for (QLabel *label : {m_cell, m_path, m_zoom}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setContentsMargins(4, 0, 6, 0);
        row->addWidget(label);
    }
    connect(&bench.analyser, &Analyser::updated, this, &MazeStatus::showPath);
    connect(&bench.generation, &Generation::previewChanged, this, &MazeStatus::showPath);
    showPath();
}

void MazeStatus::showCell(const QString &description)
{
    m_cell->setText(description);
}

void MazeStatus::showZoom(double zoom)
{
    m_zoom->setText(tr("%1%").arg(QLocale().toString(100 * zoom, 'f', zoom < 0.05 ? 1 : 0)));
}

void MazeStatus::showPath()
{
    const Analyser::Analysis *analysis = m_bench.analyser.analysis();
    const Ends &ends = m_bench.document.maze().ends();
    const bool isKnown =
        analysis && !m_bench.analyser.isBusy() && !m_bench.generation.isPreviewing();
    const bool isSolved = isKnown && !analysis->solution.isEmpty();
    if (!isKnown)
        m_path->setText(m_bench.generation.isPreviewing() ? tr("Generating…") : tr("Solving…"));
    else if (isSolved)
        m_path->setText(describeSolution(m_bench.document.maze(), *analysis));
    else if (ends.start == NoCell)
        m_path->setText(tr("No path: there is no start"));
    else if (ends.goals.empty())
        m_path->setText(tr("No path: there is no goal"));
    else
        m_path->setText(tr("No path from start to goal"));
    m_path->setForegroundRole(isKnown && !isSolved ? WarningRole : QPalette::WindowText);
}

} // namespace mazewright
