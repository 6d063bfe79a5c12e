#include "generators/generatorrun.h"
#include "levels/levels.h"
#include "maze/distances.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {

class LevelTest : public QObject
{
    Q_OBJECT

    static std::optional<Difficulty> difficultyOf(const Maze &maze)
    {
        return rateDifficulty(maze, shortestPath(maze));
    }

private slots:
    void thePartsAreCountedAsDocumented()
    {
        // Blocks, so every length is halved. At the start, the way east heads for the goal and is
        // wrong.
        const Difficulty parts =
            difficultyOf(blocksFrom({"S  #G", " ### ", "     ", "## ##"})).value();
        QCOMPARE(parts.solutionLength, 4.0);
        QCOMPARE(parts.junctions, 2);
        QCOMPARE(parts.misleading, 1);
        QCOMPARE(parts.falseCells, 1.5);
        QCOMPARE(parts.deepestBranch, 1.0);
        QVERIFY(parts.meanWalk > 5 && parts.meanWalk <= 7);

        const Difficulty corridor =
            difficultyOf(generate(Grid::create({"square", 21, 1}), {})).value();
        QCOMPARE(corridor.effort(), 20.0);
        QCOMPARE(corridor.score(), 10.4);
        QVERIFY(!difficultyOf(blocksFrom({"S#G"})));
    }

    void theBandsDoNotOverlap()
    {
        for (int number = 2; number <= LevelCount; ++number) {
            QCOMPARE(levelOfScore(levelNumbered(number).least).number, number);
            QCOMPARE(levelOfScore(levelNumbered(number).least - 0.1).number, number - 1);
        }
    }

    void everyLevelIsMetOnEveryGrid()
    {
        for (const GridType &type : gridTypes()) {
            for (int level = 1; level <= LevelCount; ++level) {
                for (std::uint64_t seed = 0; seed < 2; ++seed) {
                    const LevelledMaze made = generateAtLevel(
                        {.level = level, .recipe = {.seed = seed}, .grid = {std::string(type.id)}});
                    QCOMPARE(levelOfScore(difficultyOf(made.maze)->score()).number, level);
                    QVERIFY(made.shortfall.isEmpty());
                    QVERIFY(generate(made.maze.sharedGrid(), made.recipe) == made.maze);
                }
            }
        }
    }

    void aSizeThatCannotReachTheLevelIsNamed()
    {
        const auto shortfall = [](int level, int side) {
            const LevelledMaze made = generateAtLevel(
                {.level = level, .grid = {"square", side, side}, .keepsSize = true});
            return made.maze.grid().columns() == side
                       ? QString::fromStdString(made.shortfall.toString())
                       : "resized";
        };
        VERIFY_CONTAINS(shortfall(5, 8), "8 x 8 is too small for level 5");
        VERIFY_CONTAINS(shortfall(1, 30), "30 x 30 is too large for level 1");
        QCOMPARE(shortfall(3, 20), "");
    }
};

MAZEWRIGHT_SUITE(LevelTest)

} // namespace mazewright

#include "leveltest.moc"
