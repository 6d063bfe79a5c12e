#include "base/catalogue.h"
#include "editor.h"
#include "formats/format.h"
#include "playback/samples.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

// The straight way through the sample's lake costs 132, and the way round it 36.
class SwampTest : public QObject
{
    Q_OBJECT

    static Puzzle swamp() { return findById(samples(), "swamp")->load(); }

private slots:
    void theWindowGoesRoundTheLake()
    {
        const Maze maze = swamp().maze;
        Editor editor(maze);
        Workbench &bench = editor.bench();
        bench.analyser.setHeatSource(maze.ends().start);
        const std::vector<CellId> solution = bench.analyser.analysis()->solution.cells();
        QCOMPARE(Moves(maze).costOf(solution), 36);
        QCOMPARE(bench.analyser.analysis()->heat->to(solution.back()), 36U);
        VERIFY_CONTAINS(editor.label("pathStatus"), "Cheapest path");

        const auto play = [&](const std::vector<CellId> &path) {
            bench.game.setOn(true);
            for (const CellId cell : path)
                bench.game.walkTowards(maze.grid().geometry().centre(cell));
            return bench.game.status();
        };
        VERIFY_CONTAINS(play(shortestPath(maze)), "Cost 132");
        VERIFY_CONTAINS(play(shortestPath(maze)), "Solved!");
        VERIFY_CONTAINS(play(solution), "Least possible cost 36");
        VERIFY_CONTAINS(play(solution), "without a wasted move");
    }

    void theStatusBarSaysACostThatDiffersFromTheMoves()
    {
        Maze maze(Grid::create({"square", 5, 1}), Maze::Fill::Empty);
        maze.setEnds({0, {4}});
        maze.setCost(2, MudCost);
        const Editor editor(maze);
        QCOMPARE(editor.label("pathStatus"), "Cheapest path: 4, cost 6");
    }

    void infoGivesTheLeastCostAndTheFewestMoves()
    {
        const Scratch scratch;
        savePuzzle(swamp(), nativeFormat(), {}, scratch.path("swamp.maze"));
        const QByteArray output =
            outputOf(CLI_PATH, {"info", scratch.path("swamp.maze"), "--json"});
        const QJsonObject info = QJsonDocument::fromJson(output).object();
        QCOMPARE(info["solutionCost"].toInt(), 36);
        QCOMPARE(info["solutionMoves"].toInt(), std::ssize(shortestPath(swamp().maze)) - 1);
    }
};

MAZEWRIGHT_SUITE(SwampTest)

} // namespace mazewright

#include "swamptest.moc"
