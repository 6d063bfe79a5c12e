#include "book/bookexport.h"
#include "formats/format.h"
#include "formats/picturecontent.h"
#include "maze/distances.h"
#include "support/arbitrary.h"
#include "support/scratch.h"
#include "support/suite.h"

namespace mazewright {

class MovesTest : public QObject
{
    Q_OBJECT

    /// Bellman and Ford's algorithm, which shares nothing with the code under test.
    static std::vector<std::uint32_t> leastCosts(const Maze &maze)
    {
        std::vector<std::uint32_t> costs(maze.grid().cellCount(), Distances::Unreachable);
        if (maze.isFree(maze.ends().start))
            costs[maze.ends().start] = 0;
        for (std::vector<std::uint32_t> before; std::exchange(before, costs) != costs;) {
            for (CellId cell = 0; cell < costs.size(); ++cell) {
                if (costs[cell] == Distances::Unreachable)
                    continue;
                for (const Side side : maze.passages(cell)) {
                    const CellId next = maze.grid().neighbour({cell, side});
                    costs[next] = std::min(costs[next], costs[cell] + maze.cost(next));
                }
            }
        }
        return costs;
    }

private slots:
    void theSolutionAndTheHeatMapTakeTheCheapestWay()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze(anyGrid());
            addAnyCosts(maze);
            maze.setCost(anyNumber(0, int(maze.grid().cellCount()) - 1), MaxCost);
            const std::vector<std::uint32_t> costs = leastCosts(maze);
            const Distances heat(Moves(maze), maze.ends().start);
            for (CellId cell = 0; cell < costs.size(); ++cell) {
                RC_ASSERT(heat.to(cell) == costs[cell]);
                if (costs[cell] != Distances::Unreachable)
                    RC_ASSERT(costs[cell] <= heat.to(heat.farthest()));
            }

            std::uint32_t least = Distances::Unreachable;
            for (const CellId goal : maze.ends().goals)
                least = std::min(least, costs[goal]);
            const std::vector<CellId> path = solutionOf(maze);
            RC_ASSERT(path.empty() == (least == Distances::Unreachable));
            if (path.empty())
                return;
            RC_ASSERT(Moves(maze).costOf(path) == least);
            RC_ASSERT(path.front() == maze.ends().start && maze.ends().isGoal(path.back()));
            for (std::size_t index = 1; index < path.size(); ++index) {
                const auto side = maze.grid().sideTowards(path[index - 1], path[index]);
                RC_ASSERT(maze.isOpen({path[index - 1], side.value()}));
            }
        }));
    }

    void anAnswerKeyGoesRoundTheWater()
    {
        const Puzzle puzzle{blocksFrom({"S~G", "   "})};
        const std::vector<CellId> round{0, 3, 4, 5, 2};
        QCOMPARE(shortestPath(puzzle.maze), (std::vector<CellId>{0, 1, 2}));
        Notes notes;
        QCOMPARE(PictureContent(puzzle, {.solution = true}, notes).route.cells(), round);
        const Encoded text =
            encodePuzzle(puzzle, *formatForFileName("key.txt"), {.solution = true});
        QCOMPARE(text.bytes.count('.'), 3);
    }

    void aBooksAnswerKeyFollowsTheWater()
    {
        const auto answerFor = [](const std::vector<std::string> &rows) {
            const Scratch scratch;
            Progress progress;
            exportBookFiles({.entries = {Entry::of({blocksFrom(rows)})}}, BookFiles::PerPage,
                            *formatForFileName("page.svg"), scratch.path("{n}.svg"), progress);
            const QByteArray page = scratch.read(scratch.names().constLast());
            const qsizetype start = page.indexOf("solution");
            return page.mid(start, page.indexOf("</g>", start) - start);
        };
        const QByteArray below = answerFor({" ~ ", "S#G", "   "});
        QVERIFY(below != answerFor({"   ", "S#G", " ~ "}));
        QCOMPARE(below, answerFor({"~~~", "S#G", "   "}));
    }
};

MAZEWRIGHT_SUITE(MovesTest)

} // namespace mazewright

#include "movestest.moc"
