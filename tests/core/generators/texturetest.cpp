#include "analysis/statistics.h"
#include "generators/generatorrun.h"
#include "support/suite.h"

namespace mazewright {
namespace {

/// The mean of a figure over a few square mazes of 100 x 100.
double meanOverSeeds(Recipe recipe, const std::function<double(const Maze &)> &figure)
{
    constexpr int seeds = 8;
    const GridPtr grid = Grid::create({"square", 100, 100});
    double sum = 0;
    for (recipe.seed = 0; recipe.seed < seeds; ++recipe.seed)
        sum += figure(generate(grid, recipe));
    return sum / seeds;
}

double deadEndPercent(const Maze &maze)
{
    const Statistics statistics = measure(maze);
    return 100.0 * double(statistics.deadEnds) / double(statistics.cells);
}

double horizontalPercent(const Maze &maze)
{
    int horizontal = 0;
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell)
        horizontal += int(maze.passages(cell).has(East));
    return 100.0 * horizontal / (maze.grid().cellCount() - 1);
}

/// Pearson's statistic for the hypothesis that each of a grid's perfect mazes is equally likely.
double chiSquare(const std::string &generator, const GridSpec &spec, int mazes)
{
    constexpr int expected = 50;
    const GridPtr grid = Grid::create(spec);
    std::map<std::uint64_t, int> counts;
    for (int seed = 0; seed < expected * mazes; ++seed) {
        const Maze maze = generate(grid, {.generator = generator, .seed = std::uint64_t(seed)});
        std::uint64_t walls = 0;
        for (CellId cell = 0; cell < grid->cellCount(); ++cell)
            walls = walls << 4 | maze.passages(cell).bits();
        ++counts[walls];
    }
    double sum = double(mazes - std::ssize(counts)) * expected;
    for (const auto &[walls, count] : counts)
        sum += double(count - expected) * (count - expected) / expected;
    return sum;
}

} // namespace

class TextureTest : public QObject
{
    Q_OBJECT

private slots:
    void deadEndSharesMatchIndependentImplementations()
    {
        // Percentages of a 100 x 100 maze. A range covers the known variants of an algorithm.
        const std::vector<std::tuple<std::string, double, double>> shares{
            {"backtracker", 10.0, 10.0},   {"hunt-and-kill", 9.4, 11.1},
            {"kruskal", 30.6, 30.6},       {"prim", 30.6, 30.6},
            {"prim-frontier", 35.6, 35.6}, {"growing-tree", 20.0, 20.0},
            {"wilson", 29.3, 29.3},        {"aldous-broder", 29.3, 29.3},
            {"eller", 27.7, 30.1},         {"sidewinder", 27.7, 27.7},
            {"binary-tree", 25.0, 25.0},   {"division", 23.4, 23.4},
        };
        for (const auto &[id, least, most] : shares) {
            const double share = meanOverSeeds({.generator = id}, deadEndPercent);
            QVERIFY2(share > least - 1 && share < most + 1,
                     (id + ": " + formatNumber(share)).c_str());
        }
    }

    void theGrowingTreePoliciesDifferInTexture()
    {
        const auto shareWith = [](const char *policy) {
            return meanOverSeeds({"growing-tree", {{"policy", policy}}}, deadEndPercent);
        };
        QVERIFY(std::abs(shareWith("newest") - 10.0) < 1);
        QVERIFY(shareWith("random") > 25);
        QVERIFY(shareWith("oldest") < 6);
    }

    void unbiasedGeneratorsFavourNoDirection()
    {
        for (const std::string id :
             {"backtracker", "kruskal", "prim", "prim-frontier", "growing-tree", "wilson",
              "aldous-broder", "division", "growing-forest", "origin-shift"}) {
            const double share = meanOverSeeds({.generator = id}, horizontalPercent);
            QVERIFY2(std::abs(share - 50) < 1, (id + ": " + formatNumber(share)).c_str());
        }
    }

    void uniformGeneratorsPassTheChiSquareTest()
    {
        // The critical values at p = 0.001, for 191 and 14 degrees of freedom.
        constexpr double criticalFor192 = 257.1;
        constexpr double criticalFor15 = 36.1;
        for (const char *id : {"wilson", "aldous-broder"}) {
            QCOMPARE_LT(chiSquare(id, {"square", 3, 3}, 192), criticalFor192);
            QCOMPARE_LT(chiSquare(id, {"square", 2, 3}, 15), criticalFor15);
        }
        // The test can tell: the backtracker never makes most of those mazes.
        QCOMPARE_GT(chiSquare("backtracker", {"square", 3, 3}, 192), criticalFor192);
    }
};

MAZEWRIGHT_SUITE(TextureTest)

} // namespace mazewright

#include "texturetest.moc"
