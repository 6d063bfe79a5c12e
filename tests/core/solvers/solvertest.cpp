#include "arbitrary.h"
#include "distances.h"
#include "solverrun.h"
#include "suite.h"

namespace mazewright {

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void floodFillFindsTheFewestMoves()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze(anyGrid());
            RC_ASSERT(solve(maze, {}).path.size() == shortestPath(maze).size());
        }));
    }

    void floodFillStopsAtTheGoal()
    {
        const Solution solution = solve(blocksFrom({"S G    "}), {});
        QCOMPARE(solution.moves(), 2U);
        QCOMPARE(solution.expanded, 3U);
    }

    void noPathComesWithItsReason()
    {
        const auto reason = [](const std::string &row) {
            return QString::fromStdString(solve(blocksFrom({row}), {}).reason.toString());
        };
        QCOMPARE(reason("S#G"), "no goal can be reached from the start");
        QCOMPARE(reason("  G"), "the maze has no start");
        QCOMPARE(reason("S  "), "the maze has no goal");
    }
};

MAZEWRIGHT_SUITE(SolverTest)

} // namespace mazewright

#include "solvertest.moc"
