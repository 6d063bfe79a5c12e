#include "design/problems.h"
#include "design/repair.h"
#include "generators/generatorrun.h"
#include "graphsearch.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "qtbase/qtext.h"
#include "reshape/resize.h"
#include "rules/ruleedits.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace mazewright {

namespace {

/// Any walls, with pieces put anywhere as by hand. Those that cannot go there are passed over.
Maze anyMazeWithPieces()
{
    const std::array ids{"square", "hex", "polar", "triangle"};
    const GridPtr grid = Grid::create(
        {ids.at(anyNumber(0, 3)), anyNumber(3, 6), anyNumber(3, 4), 0, anyNumber(1, 3)});
    Maze maze(grid, Maze::Fill::Empty);
    Random random(anySeed());
    const auto anyCell = [&] { return random.below(grid->cellCount()); };
    const auto anyWall = [&] {
        const CellId cell = anyCell();
        return Wall{cell,
                    grid->innerSides(cell).at(int(random.below(grid->innerSides(cell).size())))};
    };
    for (CellId count = 0; count < grid->cellCount() / 3; ++count) {
        maze.setOpen(anyWall(), false);
        maze.setCost(anyCell(), MudCost);
    }
    maze.setEnds({anyCell(), {anyCell(), anyCell()}});
    MazeEditor editor(maze);
    for (int count = 0; count < 16; ++count) {
        const auto piece = Piece(random.below(6));
        const Wall wall = anyWall();
        const CellId far = joinsTwoCells(piece) ? anyCell() : NoCell;
        errorOf([&] {
            placePiece(editor, piece,
                       {wall.cell, standsInWall(piece) ? grid->neighbour(wall) : far});
        });
    }
    return maze;
}

QString problemsOf(const Maze &maze)
{
    QStringList lines;
    for (const Problem &problem : findProblems(Places(maze), solutionOf(maze)).listed)
        lines.append(toQString(problem.describe(maze.grid())));
    return lines.join(u'\n');
}

} // namespace

class RuleSolverTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveSolversAgreeWithAnIndependentSearch()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMazeWithPieces();
            const GraphSearch graph(maze);
            const QList<int> cheapest = graph.bestWay({.countsCosts = true});
            RC_ASSERT(Moves(maze).costOf(solutionOf(maze)) == graph.costOf(cheapest));
            for (const std::string id : {"bfs", "dfs", "dijkstra", "astar", "greedy"}) {
                const Solution solution = solve(maze, {id});
                RC_ASSERT(solution.isFound() == !cheapest.isEmpty());
                RC_ASSERT(!solution.isFound() || graph.isLegal(solution.path));
                RC_ASSERT(id != "bfs" || std::ssize(solution.path) == graph.bestWay({}).size());
                RC_ASSERT((id != "dijkstra" && id != "astar")
                          || solution.cost == graph.costOf(cheapest));
            }
        }));
    }

    void theOthersDeclineUnlessOnlyWallsMatter()
    {
        const Maze keyed = MazeRequest{.recipe = {.rules = {.keys = 1}}}.make().maze;
        VERIFY_CONTAINS(toQString(whyNotSolve(keyed, {"tremaux"})), "knows only walls");
        QVERIFY(solve(MazeRequest{.recipe = {.rules = {.message = {"A"}}}}.make().maze, {"tremaux"})
                    .isFound());
    }

    void problemsNameWhatIsWrong()
    {
        Maze corridor(Grid::create({"square", 8, 1}), Maze::Fill::Empty);
        corridor.setEnds({0, {7}});
        const auto with = [&corridor](const Rules &rules) {
            corridor.setRules(rules);
            return problemsOf(corridor);
        };
        QCOMPARE(with({.keys = {{1, 1}}, .doors = {{{2, 3}, 1}}}), "");
        VERIFY_CONTAINS(with({.keys = {{5, 2}}, .doors = {{{2, 3}, 2}}}),
                        "Key 2 lies behind its own door");
        VERIFY_CONTAINS(with({.doors = {{{2, 3}, 1}}}), "Door 1 has no key");
        VERIFY_CONTAINS(with({.keys = {{1, 1}}}), "Key 1 is not needed");
        VERIFY_CONTAINS(with({.checkpoints = {5, 2}, .arrows = {{3, 4}}}),
                        "Checkpoint 2 cannot be reached");
        VERIFY_CONTAINS(with({.arrows = {{4, 3}}}), "The arrows bar every way");
        VERIFY_CONTAINS(with({.falseStarts = {3}}), "Start B leads to the goal too");
        VERIFY_CONTAINS(with({.texts = {{2, "N"}, {4, "O"}}, .message = {"O", "N"}}),
                        "spells \"NO\"");
        VERIFY_CONTAINS(with({.texts = {{1, "2"}, {2, "3"}}, .trail = ValueTrail()}),
                        "breaks off at 1,0");
    }

    void repairingAndGrowingKeepTheRules()
    {
        for (const RulePlan &plan :
             {RulePlan{.floors = 3, .keys = 2, .arrows = 4}, RulePlan{.starts = 3, .portals = 1}}) {
            const Maze maze =
                MazeRequest{.grid = {{"hex", 10, 10}}, .recipe = {.rules = plan}}.make().maze;
            QVERIFY(repaired(maze, Repair::MakePerfect) == maze);
            const Maze grown = resized(maze, 12, 13);
            QCOMPARE(grown.rules().pieceCount(), maze.rules().pieceCount());
            QVERIFY(resized(grown, 10, 10).rules() == maze.rules());
        }
    }
};

MAZEWRIGHT_SUITE(RuleSolverTest)

} // namespace mazewright

#include "rulesolvertest.moc"
