#pragma once

#include "analysis/difficulty.h"
#include "analysis/statistics.h"
#include "design/problems.h"
#include "documents/mazedocument.h"
#include "drawing/route.h"
#include "maze/distances.h"
#include "qtbase/job.h"

#include <QTimer>

namespace mazewright {

/// Keeps the statistics, the solution and the heat map in step with a document. A small maze
/// is analysed at once, a large one in the background.
class Analyser : public QObject
{
    Q_OBJECT

public:
    struct Analysis
    {
        Statistics statistics;
        /// How many of its loops lie on the floor of a room.
        std::int64_t roomLoops = 0;
        Route solution;
        std::int64_t solutionCost = 0;
        /// Missing if there is no solution.
        std::optional<Difficulty> difficulty;
        int forks = 0;
        // These three only if they are asked for.
        std::optional<std::vector<std::uint16_t>> forkCells;
        std::optional<Distances> heat;
        std::optional<Problems> problems;
    };

    /// The parts of an analysis that are left out unless they are on show.
    struct Extras
    {
        CellId heatSource = NoCell;
        bool problems = false;
        bool forkCells = false;
        /// The recipe says so, whatever the maze now looks like.
        bool isContest = false;
    };

    explicit Analyser(const MazeDocument &document, QObject *parent = nullptr);

    /// Of the document's grid, though perhaps not of its latest edit. Null until there is one.
    const Analysis *analysis() const { return m_analysis ? &*m_analysis : nullptr; }
    bool isBusy() const { return m_pause.isActive() || m_job.isRunning(); }

    /// The cell that the heat map measures from; NoCell for no heat map.
    CellId heatSource() const { return m_extras.heatSource; }
    void setHeatSource(CellId cell);
    void setFindsProblems(bool finds);
    void setFindsForkCells(bool finds);

signals:
    /// `looksDifferent` says whether the solution or the heat map changed.
    void updated(bool looksDifferent);

private:
    void followLocks();
    void analyse();
    void analyseInBackground();
    void accept(Analysis analysis);

    const MazeDocument &m_document;
    GridPtr m_grid;
    /// As it was when the latest analysis began.
    Sketch m_sketch;
    Extras m_extras;
    std::optional<Analysis> m_analysis;
    QTimer m_pause;
    Job m_job;
};

} // namespace mazewright
