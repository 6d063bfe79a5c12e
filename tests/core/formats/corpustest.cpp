#include "corpus.h"

#include "format.h"
#include "scenarios.h"
#include "solverrun.h"
#include "suite.h"

#include <QDirIterator>

namespace mazewright {

class CorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_CORPUS(); }

    void publicMazesHaveTheirPublishedSizeAndPath()
    {
        const QList<CorpusCase> contests = corpusCases("micromouse-text/");
        int files = 0;
        for (QDirIterator walk(corpusFolder() + "/micromouse-text", QDir::Files,
                               QDirIterator::Subdirectories);
             walk.hasNext(); walk.next())
            ++files;
        QCOMPARE(contests.size(), files);

        for (const CorpusCase &row : contests + corpusCases("movingai/")) {
            Maze maze = loadPuzzle(row.path).puzzle.maze;
            const Grid &grid = maze.grid();
            QVERIFY2(grid.spec() == GridSpec({row.grid, row.columns, row.rows}),
                     qPrintable(row.name));
            Ends ends{grid.cellAt(row.start)};
            for (const Position goal : row.goals)
                ends.goals.push_back(grid.cellAt(goal));
            std::ranges::sort(ends.goals);
            QVERIFY2(!row.endsAreInFile || maze.ends() == ends, qPrintable(row.name));
            maze.setEnds(ends);
            QVERIFY2(std::ssize(solve(maze, {}).path) - 1 == row.moves, qPrintable(row.name));
        }
    }

    void cheapestSolversGiveThePublishedLengths()
    {
        const QDir folder(corpusFolder() + "/movingai");
        const QStringList files = folder.entryList({"*.scen"});
        QVERIFY(!files.isEmpty());
        for (const QString &file : files) {
            const QString map = QString(file).replace("-random-1.scen", ".map").remove(".scen");
            Maze maze = loadPuzzle(folder.filePath(map)).puzzle.maze;
            const std::vector<Scenario> scenarios =
                loadScenarios(folder.filePath(file), maze.grid());
            const std::size_t stride = maze.grid().columns() < 512 ? 1 : 400;
            for (std::size_t line = 0; line < scenarios.size(); line += stride) {
                maze.setEnds({scenarios[line].start, {scenarios[line].goal}});
                for (const char *id : {"dijkstra", "astar", "bidirectional-astar", "jump-point"}) {
                    const double cost = solve(maze, {.id = id, .diagonal = true}).cost;
                    QVERIFY2(std::abs(cost - scenarios[line].optimal) < 0.001,
                             qPrintable(QString("%1 on %2, scenario %3").arg(id, file).arg(line)));
                }
            }
        }
    }
};

MAZEWRIGHT_SUITE(CorpusTest)

} // namespace mazewright

#include "corpustest.moc"
