#include "analysis/difficulty.h"
#include "formats/format.h"
#include "maze/distances.h"
#include "reshape/resize.h"
#include "support/corpus.h"
#include "support/suite.h"

namespace mazewright {

class ContestTest : public QObject
{
    Q_OBJECT

private slots:
    void aContestMazeOutranksAnEmptyRoom()
    {
        SKIP_WITHOUT_CORPUS();
        const auto scoreOf = [](const Maze &maze) {
            return rateDifficulty(maze, solutionOf(maze)).value().score();
        };
        const double room = scoreOf(blankMaze(Grid::create({"square", 31, 15}), Maze::Fill::Empty));
        int rated = 0;
        for (const CorpusCase &file : corpusCases("micromouse-text/classic/")) {
            if (file.moves <= 0)
                continue;
            QVERIFY2(scoreOf(loadPuzzle(file.path).puzzle.maze) > room, qPrintable(file.name));
            ++rated;
        }
        QVERIFY(rated > 0);
    }
};

MAZEWRIGHT_SUITE(ContestTest)

} // namespace mazewright

#include "contesttest.moc"
