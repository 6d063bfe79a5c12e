#include "../generators/puzzlefigures.h"
#include "generators/generatorrun.h"
#include "levels/levels.h"
#include "levels/sizing.h"
#include "maze/distances.h"
#include "support/suite.h"

namespace mazewright {
namespace {

LevelRequest craftedRequest(int level, std::string_view grid = "square")
{
    return {.level = level,
            .recipe = {.generator = "crafted"},
            .keepsGenerator = true,
            .grid = {std::string(grid)},
            .aspect = 0.75};
}

/// The longest solution of a class set over the shortest.
double spreadOf(LevelRequest request, int mazes)
{
    std::set<std::size_t> moves;
    for (int seed = 0; seed < mazes; ++seed) {
        request.recipe.seed = request.grid.seed = seed;
        moves.insert(shortestPath(generateAtLevel(request).maze).size() - 1);
    }
    return double(*moves.rbegin()) / double(*moves.begin());
}

QString shortfallOf(const LevelRequest &request)
{
    return QString::fromStdString(generateAtLevel(request).shortfall.toString());
}

} // namespace

class CraftedLevelTest : public QObject
{
    Q_OBJECT

private slots:
    void levelsAreMetAndTheRecipeGivesTheMaze()
    {
        for (const GridType &type : gridTypes()) {
            // The hard levels differ only in size, and take long under a sanitizer.
            for (int level = 1; level <= (type.id == "square" ? LevelCount : 2); ++level) {
                const LevelledMaze made = generateAtLevel(craftedRequest(level, type.id));
                QCOMPARE(rateDifficulty(made.maze, shortestPath(made.maze))->score(), made.score);
                QCOMPARE(levelOfScore(made.score).number, level);
                QVERIFY(made.shortfall.isEmpty());
                QVERIFY(generate(made.maze.sharedGrid(), made.recipe) == made.maze);
            }
        }
    }

    void easyLevelsAreGentleAndHardOnesTricky()
    {
        const auto figures = [](int level) {
            return PuzzleFigures(generateAtLevel(craftedRequest(level)).maze);
        };
        QVERIFY(figures(1).forks <= 3 && figures(1).cells <= 70);
        QVERIFY(figures(2).forks <= 8 && figures(2).cells <= 180);
        const PuzzleFigures hard = figures(4);
        QVERIFY(hard.forks >= 35 && hard.cells <= 900);
    }

    void aClassSetHasSolutionsOfLikeLength()
    {
        for (const GridType &type : gridTypes()) {
            LevelRequest request = craftedRequest(1, type.id);
            QCOMPARE_LE(spreadOf(request, 6), 1.4);
            request.level = 2;
            request.makeGrid = [](const GridSpec &spec) { return inRing(Grid::create(spec), 0); };
            QCOMPARE_LE(spreadOf(request, 3), 1.4);
        }
        for (const auto &placement : endsPlacements()) {
            // That one also changes walls.
            if (placement.value == EndsPlacement::Contest)
                continue;
            LevelRequest request = craftedRequest(2);
            request.recipe.ends = placement.value;
            request.grid = {"square", 10, 14};
            request.keepsSize = true;
            QCOMPARE_LE(spreadOf(request, 6), 1.4);
        }
    }

    void aScoreIsMetWithinHalfAPoint()
    {
        LevelRequest request = craftedRequest(1);
        for (const double score : {15.0, 23.5, 24.0, 31.3, 40.0, 70.0}) {
            request.score = score;
            const LevelledMaze made = generateAtLevel(request);
            QCOMPARE_LE(std::abs(made.score - score), 0.5);
            QCOMPARE(levelOfScore(made.score).number, levelOfScore(score).number);
        }
    }

    void whatIsOutOfReachIsNamed()
    {
        LevelRequest request = craftedRequest(5);
        request.grid = {"square", 8, 8};
        request.keepsSize = true;
        VERIFY_CONTAINS(shortfallOf(request), "8 x 8 is too small for level 5");
        request.grid = {"square", 34, 34};
        request.score = 90;
        VERIFY_CONTAINS(shortfallOf(request), "34 x 34 is too small for a score of 90");
        request.score = 101;
        VERIFY_CONTAINS(errorOf([&request] { generateAtLevel(request); }), "from 0 to 100");
    }

    void plainGeneratorsComeNearAScoreToo()
    {
        for (const double score : {20, 33, 45})
            QCOMPARE_LE(std::abs(generateAtLevel({.score = score}).score - score), 1.0);
    }
};

MAZEWRIGHT_SUITE(CraftedLevelTest)

} // namespace mazewright

#include "craftedleveltest.moc"
