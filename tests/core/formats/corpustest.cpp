#include "support/corpus.h"

#include "formats/format.h"
#include "formats/scenarios.h"
#include "qtbase/files.h"
#include "solvers/solverrun.h"
#include "support/suite.h"

#include <QDir>

namespace mazewright {

class CorpusTest : public QObject
{
    Q_OBJECT

    /// The rows of expected.tsv with this expectation, split into fields.
    static QList<QStringList> filesThat(const QString &expect)
    {
        QList<QStringList> rows;
        for (const QString &line :
             QString::fromUtf8(readFile(corpusFolder() + "/expected.tsv")).split('\n')) {
            if (const QStringList fields = line.split('\t'); fields.value(1) == expect)
                rows.append(fields);
        }
        return rows;
    }

private slots:
    void init() { SKIP_WITHOUT_CORPUS(); }

    void publicMazesHaveTheirPublishedSizeAndPath()
    {
        const QList<CorpusCase> rows = corpusCases({});
        QCOMPARE(rows.size(), filesThat("open").size());
        for (const CorpusCase &row : rows) {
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

    void otherFilesAreReadRightlyOrRefused()
    {
        for (const QStringList &row : filesThat("refuse"))
            VERIFY_CONTAINS(errorOf([&] { loadPuzzle(corpusFolder() + '/' + row[0]); }),
                            "not a square maze");
        for (const QStringList &row : filesThat("may-refuse")) {
            std::optional<Maze> maze;
            errorOf([&] { maze = loadPuzzle(corpusFolder() + '/' + row[0]).puzzle.maze; });
            if (!maze || row[2].isEmpty())
                continue;
            const auto cellAt = [&](const QString &text) {
                return maze->grid().cellAt(
                    {text.section(',', 0, 0).toInt(), text.section(',', 1, 1).toInt()});
            };
            QVERIFY2(maze->grid().spec()
                         == GridSpec({row[2].toStdString(), row[3].toInt(), row[4].toInt()}),
                     qPrintable(row[0]));
            Ends ends{cellAt(row[6])};
            for (const QString &goal : row[7].split(';'))
                ends.goals.push_back(cellAt(goal));
            maze->setEnds(ends);
            QCOMPARE(std::ssize(solve(*maze, {}).path) - 1, row[8].toInt());
        }
    }

    void binaryMazesMatchTheirTwinsInText()
    {
        for (const CorpusCase &row : corpusCases("micromouse-maz/")) {
            const QString twin = corpusFolder() + "/micromouse-text/mazetool/"
                                 + QFileInfo(row.path).completeBaseName() + ".txt";
            QVERIFY2(loadPuzzle(row.path).puzzle.maze == loadPuzzle(twin).puzzle.maze,
                     qPrintable(row.name));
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
