// A whole contest entry. The mouse floods its way to the goal, visits what is still unknown along
// the fastest run on its hopeful map until that run is proved, returns, and runs it. One step for
// each cell that it enters.
//
// The map takes every wall that has not been seen for open. No run in the maze can be faster than
// the fastest on the map, so once that crosses only seen edges, it is the fastest in the maze.

#include "mouse/fastestrun.h"
#include "solvers/solver.h"

#include <deque>

namespace mazewright {

namespace {

class ContestMouse
{
public:
    ContestMouse(const SolverContext &context, const Dynamics &dynamics)
        : m_board(context.board)
        , m_maze(context.board.maze())
        , m_dynamics(dynamics)
        , m_map(Grid::create({"square", m_maze.grid().columns(), m_maze.grid().rows()}),
                Maze::Fill::Empty)
    {
        m_map.setEnds({m_maze.ends().start, context.goals});
        enter(m_maze.ends().start);
    }

    const FastestRun &plan() const { return m_plan; }
    bool isAtGoal() const { return m_map.ends().isGoal(m_cell); }

    /// Walks until it stands on one of the cells, or its map shows that it cannot.
    Steps walkTo(std::vector<CellId> targets, Deed deed)
    {
        floodFrom(targets);
        while (m_flood[m_cell] > 0) {
            const Side side = sideDownhill();
            const bool hasLearnt = enter(m_map.grid().neighbour({m_cell, side}));
            if (hasLearnt)
                floodFrom(targets);
            show(MousePose::inCentreOf(m_map.grid().position(m_cell), 2 * side), deed);
            co_await m_board.step();
            co_await m_board.work(hasLearnt ? 2 * int(m_flood.size()) : 1);
        }
    }

    Steps explore()
    {
        while (true) {
            FastestRunSearch search(m_map, m_dynamics);
            while (search.advance())
                co_await m_board.work(8);
            m_plan = search.result();
            if (unseenOnPlan().empty())
                co_return;
            while (isPlanOpen() && !unseenOnPlan().empty())
                co_await walkTo(unseenOnPlan(), Deed::Prove);
        }
    }

    Steps race()
    {
        floodFrom(m_map.ends().goals);
        m_board.setMark(m_cell, Mark::Trail);
        for (const MousePose pose : m_plan.poses) {
            if (pose.isInCentre())
                continue;
            const CellId one = m_map.grid().cellAt(pose.cellBeside(false));
            m_cell = one == m_cell ? m_map.grid().cellAt(pose.cellBeside(true)) : one;
            m_board.setMark(m_cell, Mark::Trail);
            show(pose, Deed::Race);
            co_await m_board.step();
        }
    }

    /// The plan's cells, without any loop that it drives to save a turn.
    std::vector<CellId> path() const
    {
        std::vector<CellId> cells;
        for (const CellId cell : cellsOf(m_plan, m_map)) {
            cells.erase(std::ranges::find(cells, cell), cells.end());
            cells.push_back(cell);
        }
        return cells;
    }

private:
    /// True if the cell has a wall that was not on the map.
    bool enter(CellId cell)
    {
        m_cell = cell;
        m_board.setMark(cell, Mark::Visited);
        const SideSet walls = m_map.passages(cell) - m_maze.passages(cell);
        for (const Side side : walls)
            m_map.setOpen({cell, side}, false);
        return !walls.isEmpty();
    }

    void show(MousePose pose, Deed deed)
    {
        m_heading = pose.heading;
        m_board.setCurrent(m_cell);
        m_board.setDeed(deed);
        m_board.setCounter(Counter::Pose, pose.packed());
    }

    void floodFrom(const std::vector<CellId> &targets)
    {
        m_flood.assign(m_map.grid().cellCount(), -1);
        std::deque<CellId> flood(targets.begin(), targets.end());
        for (const CellId cell : targets)
            m_flood[cell] = 0;
        for (; !flood.empty(); flood.pop_front()) {
            m_map.forEachJoined(flood.front(), [&](CellId next) {
                if (m_flood[next] < 0) {
                    m_flood[next] = m_flood[flood.front()] + 1;
                    flood.push_back(next);
                }
            });
        }
        for (CellId cell = 0; cell < m_board.overlay().notes.size(); ++cell) {
            CellNote note;
            note.setText(m_flood[cell] < 0 || !m_maze.isFree(cell) ? ""
                                                                   : std::to_string(m_flood[cell]));
            m_board.setNote(cell, note);
        }
    }

    Side sideDownhill() const
    {
        SideSet ways;
        for (const Side side : m_map.passages(m_cell))
            ways.set(side, m_flood[m_map.grid().neighbour({m_cell, side})] < m_flood[m_cell]);
        return ways.has(m_heading / 2) ? m_heading / 2 : ways.at(0);
    }

    bool isPlanOpen() const
    {
        return std::none_of(m_plan.poses.begin() + 1, m_plan.poses.end(), [this](MousePose pose) {
            return isBlocked(m_map, pose.turned(4).ahead().turned(4));
        });
    }

    /// The cells beside each edge of the plan that has been seen from neither.
    std::vector<CellId> unseenOnPlan() const
    {
        std::vector<CellId> cells;
        for (const MousePose pose : m_plan.poses) {
            const CellId one = m_map.grid().cellAt(pose.cellBeside(false));
            const CellId other = m_map.grid().cellAt(pose.cellBeside(true));
            if (one != other && m_board.mark(one) == Mark::None
                && m_board.mark(other) == Mark::None)
                cells.insert(cells.end(), {one, other});
        }
        return cells;
    }

    Board &m_board;
    const Maze &m_maze;
    Dynamics m_dynamics;
    Maze m_map;
    /// Moves to the nearest target on the map; -1 where there is no way.
    std::vector<int> m_flood;
    FastestRun m_plan;
    CellId m_cell = NoCell;
    int m_heading = 0;
};

Steps enterContest(const SolverContext &context, Dynamics dynamics)
{
    ContestMouse mouse(context, dynamics);
    co_await mouse.walkTo(context.goals, Deed::Advance);
    if (!mouse.isAtGoal())
        co_return;
    co_await mouse.explore();
    co_await mouse.walkTo(std::vector<CellId>(1, context.board.maze().ends().start), Deed::Return);
    co_await mouse.race();
    Solution &solution = context.solution;
    solution.outcome = Outcome::Found;
    solution.path = mouse.path();
    solution.runSeconds = mouse.plan().seconds;
    std::ranges::transform(mouse.plan().poses, std::back_inserter(solution.line),
                           &MousePose::point);
    solution.line.push_back(context.board.maze().grid().geometry().centre(solution.path.back()));
}

} // namespace

Solver speedRunSolver()
{
    constexpr Dynamics usual;
    return {
        .id = "speed-run",
        .name = Text::tr("Speed run"),
        .explanation =
            {
                .idea = Text::tr("A contest mouse. It finds the goal, explores until its fastest "
                                 "route is proved, returns, and runs that route with diagonals."),
                .bias = Text::tr(
                    "Prefers long straights and few turns to few cells, and ignores costs."),
                .cost = Text::tr("A flood for each wall that it sees, and a search for each route "
                                 "that it tries."),
                .guarantees =
                    Text::tr("Finds the fastest run at these speeds, if there is a path."),
                .ties = Text::tr("straight on comes first, and then the first side clockwise"),
                .pseudocode =
                    {
                        {0, Text::tr("walk down the flood numbers to a goal"), Deed::Advance},
                        {0, Text::tr("while the fastest run on the map has unseen parts:")},
                        {1, Text::tr("walk to the nearest of them"), Deed::Prove},
                        {0, Text::tr("walk back to the start"), Deed::Return},
                        {0, Text::tr("make the fastest run"), Deed::Race},
                    },
            },
        .complete = true,
        .learnsWalls = true,
        .takesNotes = true,
        .needs = Solver::Needs::Squares,
        .mostCells = 40 * 40,
        .options =
            {
                {"speed", Text::tr("Top speed (m/s)"),
                 Option::Range{0.1, 20, usual.topSpeed, false}},
                {"diagonal-speed", Text::tr("Diagonal (m/s)"),
                 Option::Range{0.1, 20, usual.diagonalSpeed, false}},
                {"turn-speed", Text::tr("In turns (m/s)"),
                 Option::Range{0, 20, usual.turnSpeed, false}},
                {"acceleration", Text::tr("Speeding up (m/s²)"),
                 Option::Range{0.1, 100, usual.acceleration, false}},
                {"turn-45", Text::tr("45° turn (ms)"), Option::Range{0, 5000, 50}},
                {"turn-90", Text::tr("90° turn (ms)"), Option::Range{0, 5000, 80}},
                {"cell", Text::tr("Cell (mm)"), Option::Range{10, 1000, 180}},
            },
        .marks = {Mark::Trail, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return enterContest(context,
                                    {.cellWidth = options.number("cell") / 1000,
                                     .topSpeed = options.number("speed"),
                                     .diagonalSpeed = options.number("diagonal-speed"),
                                     .acceleration = options.number("acceleration"),
                                     .turnSpeed = options.number("turn-speed"),
                                     .eighthTurnSeconds = options.number("turn-45") / 1000,
                                     .quarterTurnSeconds = options.number("turn-90") / 1000});
            },
    };
}

} // namespace mazewright
