#include "workbench/analyser.h"

#include "analysis/forks.h"
#include "maze/openareas.h"
#include "maze/reach.h"
#include "reshape/contest.h"

#include <utility>

namespace mazewright {
namespace {

std::vector<std::uint16_t> cellsOfForks(const Grid &grid, const std::vector<Fork> &forks)
{
    std::vector<std::uint16_t> numbers(grid.cellCount());
    std::uint16_t number = 0;
    for (const Fork &fork : forks) {
        number = number % std::numeric_limits<std::uint16_t>::max() + 1;
        for (const CellId cell : fork.cells)
            numbers[cell] = number;
    }
    return numbers;
}

Analyser::Analysis analyseMaze(const Maze &maze, const Sketch &sketch,
                               const Analyser::Extras &extras, const Progress &progress)
{
    Analyser::Analysis analysis{.statistics = measure(maze, progress)};
    progress.checkpoint();
    analysis.solution = Route(maze.grid().geometry(), solutionOf(maze));
    analysis.solutionCost = Moves(maze).costOf(analysis.solution.cells());
    analysis.difficulty = rateDifficulty(maze, analysis.solution.cells(), progress);
    if (extras.forkCells) {
        const std::vector<Fork> forks = findForks(maze, analysis.solution.cells(), progress);
        analysis.forks = int(forks.size());
        analysis.forkCells = cellsOfForks(maze.grid(), forks);
    } else {
        analysis.forks = countForks(maze, analysis.solution.cells(), progress);
    }
    if (maze.isFree(extras.heatSource))
        analysis.heat = maze.rules().changesMoves()
                            ? Distances(Reach(Moves(maze), extras.heatSource))
                            : Distances(Moves(maze), extras.heatSource);
    const Places rooms = roomsOf(maze, sketch.locked(), progress);
    analysis.roomLoops = rooms.innerLoops();
    if (extras.problems)
        analysis.problems = findProblems(rooms, analysis.solution.cells(), progress);
    if (extras.problems && (extras.isContest || looksLikeContest(maze)))
        holdToContestRules(*analysis.problems, maze);
    return analysis;
}

} // namespace

Analyser::Analyser(const MazeDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Analyser::analyseInBackground);
    connect(&document, &MazeDocument::mazeChanged, this, &Analyser::analyse);
    connect(&document, &MazeDocument::sketchChanged, this, &Analyser::followLocks);
    analyse();
}

void Analyser::setHeatSource(CellId cell)
{
    if (std::exchange(m_extras.heatSource, cell) != cell)
        analyse();
}

void Analyser::setFindsProblems(bool finds)
{
    if (std::exchange(m_extras.problems, finds) == finds)
        return;
    if (m_analysis)
        m_analysis->problems.reset();
    if (finds || isBusy())
        analyse();
    else
        emit updated(false);
}

void Analyser::setFindsForkCells(bool finds)
{
    if (std::exchange(m_extras.forkCells, finds) != finds)
        analyse();
}

// The locks say which open areas are rooms. A drawn solution changes nothing here.
void Analyser::followLocks()
{
    if (!m_document.puzzle().sketch.hasSameLocks(m_sketch))
        analyse();
}

void Analyser::analyse()
{
    m_sketch = m_document.puzzle().sketch;
    const std::optional<Recipe> &recipe = m_document.puzzle().recipe;
    m_extras.isContest = recipe && recipe->ends == EndsPlacement::Contest;
    const Maze &maze = m_document.maze();
    if (maze.sharedGrid() != m_grid) {
        m_grid = maze.sharedGrid();
        m_analysis.reset();
        m_extras.heatSource = NoCell;
    }

    // A few milliseconds' work.
    constexpr CellId mostCellsAtOnce = 15'000;
    m_job.cancel();
    m_pause.stop();
    if (maze.rules().stateCount(maze.grid().cellCount()) <= mostCellsAtOnce) {
        accept(analyseMaze(maze, m_sketch, m_extras, {}));
        return;
    }
    // While the worker holds a snapshot every edit copies the maze, so a huge one waits for a lull.
    m_pause.start(maze.grid().cellCount() > 250'000 ? 200 : 0);
    emit updated(false);
}

void Analyser::analyseInBackground()
{
    m_job.start([maze = m_document.maze(), sketch = m_sketch, extras = m_extras](
                    Progress &progress) { return analyseMaze(maze, sketch, extras, progress); },
                [this](Analysis analysis) { accept(std::move(analysis)); });
}

void Analyser::accept(Analysis analysis)
{
    const bool looksDifferent = !m_analysis || m_analysis->heat || analysis.heat
                                || m_analysis->solution.cells() != analysis.solution.cells();
    m_analysis = std::move(analysis);
    emit updated(looksDifferent);
}

} // namespace mazewright
