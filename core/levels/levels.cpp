#include "levels/levels.h"

#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "base/error.h"
#include "generators/generatorrun.h"
#include "levels/craftedlevels.h"
#include "levels/sizing.h"
#include "maze/distances.h"

namespace mazewright {
namespace {

constexpr int MostTries = 80;
constexpr std::uint64_t MostCellsTried = 4'000'000;
/// Tighter than the band, so that the mazes of a class set are of like difficulty.
constexpr double NearTypical = 3;
constexpr double NearScore = 0.75;

class LevelSearch
{
public:
    explicit LevelSearch(const LevelRequest &request)
        : m_request(request)
        , m_target(request.score.value_or(levelNumbered(request.level).typical))
        , m_level(levelOfScore(m_target))
        , m_cells(0.8 * effortOfScore(m_target))
        , m_seeds(request.recipe.seed)
    {}

    /// Generates a maze, rates it, and corrects the size by how far the score missed, until one is
    /// near the level's typical score. A score is too noisy to bisect on, so the best maze so far
    /// is kept, and returned if none gets near. The limits count tries and cells, never time, so a
    /// seed gives the same maze however fast the machine is.
    LevelledMaze run(const Progress &progress)
    {
        std::uint64_t cellsTried = 0;
        for (int attempt = 0; attempt < MostTries && cellsTried < MostCellsTried; ++attempt) {
            Recipe recipe = m_request.recipe;
            recipe.seed = m_seeds.next();
            if (!m_request.keepsGenerator) {
                recipe.generator = generatorFor(attempt);
                recipe.options.clear();
            }
            if (!prepareGrid(recipe.seed, attempt))
                continue;
            Maze maze = generate(m_grid, recipe, progress);
            const Difficulty parts =
                rateCellByCell(maze, shortestPath(maze), progress).value_or(Difficulty());
            const double cells =
                double(measure(maze, progress).cells) / (m_grid->hasBlocks() ? 2 : 1);
            cellsTried += m_grid->cellCount();
            if (!m_best || miss(parts) < m_bestMiss) {
                m_best = LevelledMaze{std::move(maze), recipe, parts.score()};
                m_bestMiss = miss(parts);
            }
            if (m_bestMiss <= (m_request.score ? NearScore : NearTypical))
                break;
            resize(parts.score(), cells, attempt);
        }
        m_best->shortfall = shortfallOf(m_best->maze.grid(), m_best->score, m_level);
        return std::move(*m_best);
    }

private:
    /// Any score in the band is nearer than any outside it.
    double miss(const Difficulty &parts) const
    {
        // However many false branches it has, a solution that runs almost straight disappoints.
        const bool isDirect = parts.solutionLength < 0.18 * parts.effort();
        const double score = parts.score();
        return std::abs(score - m_target) + (isDirect ? NearTypical + 1 : 0)
               + (levelOfScore(score).number == m_level.number ? 0 : 1000);
    }

    void resize(double score, double cellsOfMaze, int attempt)
    {
        // Half way only, since one maze says little about its size.
        const double wanted = effortOfScore(m_target);
        double factor =
            std::sqrt(std::clamp(wanted / std::max(1.0, effortOfScore(score)), 0.5, 4.0));
        // A hard maze should be hard for its size, or its corridors get too narrow on a page. So
        // for a while other seeds are tried instead of larger grids.
        if (attempt < MostTries / 2)
            factor = std::min(factor, 1.25 * wanted / cellsOfMaze);
        m_cells = std::clamp(m_cells * factor, 9.0, 200'000.0);
    }

    // At a given size only the texture can change the score, so those tries go through several.
    const char *generatorFor(int attempt) const
    {
        constexpr std::array textures{"backtracker",  "wilson",  "hunt-and-kill",
                                      "growing-tree", "kruskal", "prim-frontier"};
        if (m_request.keepsSize)
            return textures[attempt % textures.size()];
        // Small children do best with a few long corridors. Past that, more junctions are tried
        // first, and longer ways when those do not get there.
        return m_level.number > 2 && attempt % 2 == 0 ? "hunt-and-kill" : "backtracker";
    }

    /// False if an outline leaves too little of a small grid, and a larger one should be tried.
    bool prepareGrid(std::uint64_t seed, int attempt)
    {
        GridSpec spec = m_request.keepsSize ? m_request.grid
                                            : sizedSpec(m_request.grid, m_cells, m_request.aspect);
        spec.seed = findById(gridTypes(), spec.id)->isRandom ? seed : 0;
        if (m_grid && (m_request.keepsSize || m_grid->spec() == spec))
            return true;
        if (m_request.keepsSize)
            spec.seed = m_request.grid.seed;
        try {
            m_grid = m_request.makeGrid(spec);
            return true;
        } catch (const Error &) {
            if (m_request.keepsSize || attempt >= 6)
                throw;
            m_cells *= 3;
            return false;
        }
    }

    const LevelRequest &m_request;
    double m_target;
    const Level &m_level;
    double m_cells;
    Random m_seeds;
    GridPtr m_grid;
    std::optional<LevelledMaze> m_best;
    double m_bestMiss = 0;
};

} // namespace

LevelledMaze generateAtLevel(const LevelRequest &request, const Progress &progress)
{
    if (request.keepsGenerator && request.recipe.generator == CraftedId)
        return craftAtLevel(request, progress);
    return LevelSearch(request).run(progress);
}

} // namespace mazewright
