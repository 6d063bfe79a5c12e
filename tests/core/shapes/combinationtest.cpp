#include "../solvers/referee.h"
#include "analysis/statistics.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "maze/distances.h"
#include "reshape/blocklattice.h"
#include "reshape/reshape.h"
#include "samplegrids.h"
#include "solvers/solverrun.h"
#include "support/arbitrary.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// Every perfect generator, flat and woven.
std::vector<Recipe> perfectRecipes()
{
    std::vector<Recipe> recipes;
    for (const Generator &generator : generators()) {
        for (const int weave : {0, 100}) {
            if (generator.perfect)
                recipes.push_back({.generator = std::string(generator.id),
                                   .seed = recipes.size(),
                                   .weave = weave});
        }
    }
    return recipes;
}

bool hasOneTreePerPiece(const Maze &maze, const GridPtr &grid)
{
    const Statistics statistics = measure(maze);
    return statistics.loops() == 0
           && statistics.regions == countPieces(*(grid->hasBlocks() ? cellGridOf(*grid) : grid));
}

void checkEverySolver(const Maze &maze, bool isPerfect)
{
    const double fewestMoves = bestPossible(maze, false, Measure::Moves).value();
    const double leastCost = bestPossible(maze, false, Measure::Cost).value();
    for (const Solver &solver : solvers()) {
        if (!solver.whyNot(maze).isEmpty())
            continue;
        const QByteArray place = describe(maze.grid()) + ' ' + solver.id.data();
        const Solution solution = solve(maze, {.id = std::string(solver.id)});
        const bool mustFind =
            solver.complete
            || (isPerfect && (solver.id == "wall-follower" || solver.id == "explorer"));
        QVERIFY2(solution.isFound() || (!mustFind && solution.outcome == Outcome::GaveUp), place);
        if (!solution.isFound())
            continue;
        QVERIFY2(costIfLegal(maze, false, solution.path), place);
        // The two differ only on a weave, where a tunnel is one move that costs two.
        const bool isCheapest = solution.cost == leastCost;
        const bool isShortest = double(solution.moves()) == fewestMoves;
        QVERIFY2(!solver.cheapest || isCheapest, place);
        QVERIFY2(!solver.shortest || isShortest || isCheapest, place);
    }
}

} // namespace

class CombinationTest : public QObject
{
    Q_OBJECT

private slots:
    void everyOfferedCombinationIsPerfectAndTheRestAreRefused()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            int offered = 0;
            for (const Recipe &recipe : perfectRecipes()) {
                const QByteArray place = describe(*grid) + ' ' + recipe.generator.c_str();
                if (const Text reason = whyNotGenerate(*grid, recipe); !reason.isEmpty()) {
                    QCOMPARE(errorOf([&] { generate(grid, recipe); }).toStdString(),
                             reason.toString());
                    continue;
                }
                const Maze maze = generate(grid, recipe);
                QVERIFY2(hasOneTreePerPiece(maze, grid), place);
                QVERIFY2(!shortestPath(maze).empty(), place);
                QVERIFY2(maze.grid().isWoven() == (recipe.weave > 0), place);
                offered += int(recipe.weave == 0);
            }
            QVERIFY2(offered >= 10, describe(*grid));
        }
    }

    void weavesArePerfectUnderAnyMask()
    {
        QVERIFY(rc::check([] {
            const std::vector<Recipe> recipes = perfectRecipes();
            Recipe recipe = recipes[anyNumber(0, int(recipes.size()) - 1)];
            recipe.weave = anyNumber(1, 100);
            GridPtr grid = anyGrid("square", 20);
            Random random(anySeed());
            Mask mask;
            while (mask.size() < grid->cellCount())
                mask.push_back(mask.empty() || random.chance(92));
            grid = grid->withMask(mask);
            if (whyNotGenerate(*grid, recipe).isEmpty())
                RC_ASSERT(hasOneTreePerPiece(generate(grid, recipe), grid));
        }));
    }

    void refusalsGiveTheirReason()
    {
        const auto reason = [](const GridPtr &grid, const Recipe &recipe) {
            return QString::fromStdString(whyNotGenerate(*grid, recipe).toString());
        };
        const GridPtr square = sampleGrid("square");
        VERIFY_CONTAINS(reason(sampleGrid("triangle"), {.weave = 1}), "four sides or more");
        VERIFY_CONTAINS(reason(sampleGrid("blocks"), {.weave = 1}), "thin walls");
        VERIFY_CONTAINS(reason(square, {.generator = "eller", .weave = 1}), "cannot weave");
        VERIFY_CONTAINS(reason(square, {.weave = 101}), "from 0 to 100");
        VERIFY_CONTAINS(reason(Grid::create({"square", 1001, 1000}), {.weave = 1}), "1,000,000");
        VERIFY_CONTAINS(reason(withShape(square, "star"), {.generator = "eller"}), "outline");
        Mask thin(25, true);
        thin[12] = false;
        VERIFY_CONTAINS(reason(Grid::create({"blocks", 5, 5})->withMask(thin), {}), "too thin");
    }

    void aWovenGridIsFlattenedFirst()
    {
        const GridPtr flat = sampleGrid("square");
        const GridPtr woven = generate(flat, {.weave = 100}).sharedGrid();
        QVERIFY(generate(woven, {}) == generate(flat, {}));
        QVERIFY(generate(woven, {.weave = 20}) == generate(flat, {.weave = 20}));
        QVERIFY(generate(flat, {.weave = 20}).grid().crossings().size()
                < woven->crossings().size());
    }

    void filesRoundTrip()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            const Recipe recipe{.weave = whyNotWeave(*grid).isEmpty() ? 60 : 0,
                                .ends = EndsPlacement::Opposite};
            const Puzzle puzzle{.maze = generate(grid, recipe), .recipe = recipe};
            const QByteArray bytes = encodePuzzle(puzzle, nativeFormat()).bytes;
            QVERIFY2(decodePuzzle(bytes, "sample").puzzle == puzzle, describe(*grid));
        }
    }

    void everySolverWorksOnEveryGrid()
    {
        for (const GridPtr &grid : everySampleGrid()) {
            for (const int braid : {0, 50}) {
                checkEverySolver(generate(grid, {.braid = braid}), braid == 0);
                if (whyNotWeave(*grid).isEmpty())
                    checkEverySolver(generate(grid, {.braid = braid, .weave = 80}), braid == 0);
            }
        }
    }
};

MAZEWRIGHT_SUITE(CombinationTest)

} // namespace mazewright

#include "combinationtest.moc"
