// The crafted generator makes a solution of the length that it is asked for. So the length is
// settled first, from the request without its seed, which makes a class set alike. The size and
// the dials then follow one number, the cells that the score seems to need, and each maze that
// misses corrects that number.

#include "levels/craftedlevels.h"

#include "base/catalogue.h"
#include "base/error.h"
#include "generators/generatorrun.h"
#include "levels/sizing.h"
#include "maze/distances.h"
#include "maze/pieces.h"
#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

constexpr int MostCraftings = 80;
constexpr double MostCellsCrafted = 40'000;
/// A solution may be this many times longer or shorter than planned. Its square is under 1.4.
constexpr double LengthLeeway = 1.15;
/// What is asked of the generator stays within this, since it has some slack of its own.
constexpr double LengthSteering = 1.11;

/// What mazes of one score are like when the size is free.
struct Style
{
    double score;
    double trickiness;
    double solutionShare;
    /// As measured on squares. It only has to be near enough for a first try.
    double effortPerCell;
};

/// Small children get one long way with hardly a fork.
constexpr std::array<Style, 6> Styles{{
    {18, 12, 0.46, 0.96},
    {30, 22, 0.42, 0.90},
    {42, 45, 0.38, 0.92},
    {54, 65, 0.36, 0.90},
    {66, 70, 0.36, 0.86},
    {HighestScore, 70, 0.34, 0.79},
}};

Style styleOf(double score)
{
    const auto next = std::ranges::lower_bound(Styles, score, {}, &Style::score) - Styles.begin();
    if (next == 0)
        return Styles.front();
    const Style &below = Styles[next - 1];
    const Style &above = Styles[next];
    const auto between = [&](double Style::*value) {
        return std::lerp(below.*value, above.*value,
                         (score - below.score) / (above.score - below.score));
    };
    return {score, between(&Style::trickiness), between(&Style::solutionShare),
            between(&Style::effortPerCell)};
}

double targetOf(const LevelRequest &request)
{
    const double score = request.score ? *request.score : levelNumbered(request.level).typical;
    if (score >= 0 && score <= HighestScore)
        return score;
    throw Error(Text::tr("a score must be from 0 to %1, not %2")
                    .arg(formatNumber(HighestScore))
                    .arg(formatNumber(score)));
}

/// The cells of the largest piece, which is where the ends go. At least 1.
double puzzleCells(const GridPtr &grid)
{
    const GridPtr cells = grid->hasBlocks() ? cellGridOf(*grid) : grid;
    if (!cells->isMasked())
        return cells->cellCount();
    const Pieces pieces(cells);
    if (pieces.count() == 0)
        return 1;
    const Mask largest = pieces.around(pieces.firstOfLargest());
    return double(std::count(largest.begin(), largest.end(), true));
}

class CraftedSearch
{
public:
    explicit CraftedSearch(const LevelRequest &request)
        : m_request(request)
        , m_target(targetOf(request))
        , m_style(styleOf(m_target))
        , m_cellsNeeded(std::max(9.0, effortOfScore(m_target) / m_style.effortPerCell))
        , m_seeds(request.recipe.seed)
    {}

    LevelledMaze run(const Progress &progress)
    {
        planSolution();
        for (int attempt = 0; attempt < MostCraftings && !isDone(); ++attempt) {
            const std::uint64_t seed = m_seeds.next();
            if (!m_request.keepsSize)
                fitGrid(seed);
            const Recipe recipe = recipeFor(seed);
            Maze maze = generate(m_grid, recipe, progress);
            const Difficulty parts =
                rateDifficulty(maze, shortestPath(maze), progress).value_or(Difficulty());
            if (!m_best || miss(parts) < m_bestMiss) {
                m_best = LevelledMaze{std::move(maze), recipe, parts.score()};
                m_bestMiss = miss(parts);
            }
            m_cellsCrafted += m_cells;
            correct(parts);
        }
        m_best->shortfall = shortfall();
        return std::move(*m_best);
    }

private:
    void planSolution()
    {
        m_solution = m_style.solutionShare * m_cellsNeeded;
        if (!m_request.keepsSize)
            return;
        GridSpec spec = m_request.grid;
        spec.seed = findById(gridTypes(), spec.id)->isRandom ? spec.seed : 0;
        m_grid = m_request.makeGrid(spec);
        if (const Text reason = whyNotGenerate(*m_grid, m_request.recipe); !reason.isEmpty())
            throw Error(reason);
        m_cells = puzzleCells(m_grid);
        // On a given size the solution has to make up for the cells that are lacking, or spare.
        const double share = m_style.solutionShare + 0.7 * (m_cellsNeeded / m_cells - 1);
        const double acrossThePage = 2.5 * std::sqrt(m_cells);
        m_solution = std::min(std::max(share * m_cells, acrossThePage), 0.6 * m_cells);
        m_plannedCrowding = crowding();
    }

    /// Makes a grid with about the cells that are needed, however much of it an outline takes away.
    void fitGrid(std::uint64_t seed)
    {
        for (int fitting = 0;; ++fitting) {
            const double whole = std::min(m_cellsNeeded / m_shareInOutline, 200'000.0);
            GridSpec spec = sizedSpec(m_request.grid, whole, m_request.aspect);
            spec.seed = findById(gridTypes(), spec.id)->isRandom ? seed : 0;
            if (m_grid && m_grid->spec() == spec)
                return;
            const bool isLast = fitting == 6;
            try {
                m_grid = m_request.makeGrid(spec);
                m_cells = puzzleCells(m_grid);
            } catch (const Error &) {
                // The outline leaves nothing of so small a grid.
                if (isLast)
                    throw;
                m_shareInOutline /= 1.5;
                continue;
            }
            if (!m_grid->hasOutline() || isLast || std::abs(crowding() - 1) < 0.1)
                return;
            m_shareInOutline /= std::clamp(crowding(), 0.5, 2.0);
        }
    }

    /// Above 1 if the grid has fewer cells than the score needs, so that the dials must go up.
    double crowding() const { return m_cellsNeeded / m_cells; }

    Recipe recipeFor(std::uint64_t seed) const
    {
        const double stretch =
            std::clamp(2 * crowding() / m_plannedCrowding - 1, 1 / LengthSteering, LengthSteering);
        const double length = std::clamp(100 * stretch * m_solution / m_cells, 2.0, 70.0);
        const double trickiness = m_style.trickiness * std::clamp(2 * crowding() - 1, 0.6, 1.4);
        Recipe recipe = m_request.recipe;
        recipe.seed = seed;
        recipe.options["length"] = formatNumber(std::round(10 * length) / 10);
        recipe.options["trickiness"] = formatNumber(std::round(trickiness));
        return recipe;
    }

    /// A solution of the planned length matters most, then the level, and then the very score.
    double miss(const Difficulty &parts) const
    {
        const double stretch = (parts.solutionLength + 1) / m_solution;
        // Braiding cuts the solution short by chance.
        const double offLength =
            m_request.recipe.braid > 0 ? 0 : std::max(stretch, 1 / stretch) - LengthLeeway;
        const bool isInBand = levelOfScore(parts.score()).number == levelOfScore(m_target).number;
        return std::abs(parts.score() - m_target) + (isInBand ? 0 : 100)
               + (offLength > 0 ? 1000 * (1 + offLength) : 0);
    }

    void correct(const Difficulty &parts)
    {
        // Half way only, since one maze says little about its size.
        const double lacking = effortOfScore(m_target) / std::max(1.0, parts.effort());
        m_cellsNeeded = std::max(9.0, m_cellsNeeded * std::sqrt(std::clamp(lacking, 0.5, 4.0)));
        // Past this the dials are at their stops, and it would take many tries to come back.
        if (m_request.keepsSize)
            m_cellsNeeded = std::clamp(m_cellsNeeded, 0.5 * m_plannedCrowding * m_cells,
                                       1.5 * m_plannedCrowding * m_cells);
    }

    bool isDone() const
    {
        if (!m_best)
            return false;
        // Small mazes are quick to make, so a ramp can have its finest steps among them.
        const double nearEnough =
            m_request.score ? std::min(0.5, 0.15 + m_cellsCrafted / 10'000) : 1.5;
        // A given size may put the score out of reach, which is the likelier the wider the miss.
        const double doubt = m_request.keepsSize ? 3 * std::abs(m_best->score - m_target) : 0;
        return m_bestMiss <= nearEnough
               || m_cellsCrafted > MostCellsCrafted / (1 + std::min(doubt, 9.0));
    }

    Text shortfall() const
    {
        const Grid &grid = m_best->maze.grid();
        if (Text reason = shortfallOf(grid, m_best->score, levelOfScore(m_target));
            !reason.isEmpty())
            return reason;
        // The last band has no upper end, so falling short within it needs words of its own.
        const bool isBeyondExpert = m_target > levelNumbered(LevelCount).typical;
        if (!isBeyondExpert || m_best->score > m_target - 3)
            return {};
        return Text::tr("%1 x %2 is too small for a score of %3: the hardest maze found scores %4; "
                        "use a larger size")
            .arg(grid.columns())
            .arg(grid.rows())
            .arg(formatNumber(m_target))
            .arg(formatNumber(m_best->score));
    }

    const LevelRequest &m_request;
    double m_target;
    Style m_style;
    double m_cellsNeeded;
    Random m_seeds;
    /// The planned length of the solution in cells, and the crowding that it was planned for.
    double m_solution = 0;
    double m_plannedCrowding = 1;

    GridPtr m_grid;
    double m_cells = 0;
    double m_shareInOutline = 1;

    std::optional<LevelledMaze> m_best;
    double m_bestMiss = 0;
    double m_cellsCrafted = 0;
};

} // namespace

LevelledMaze craftAtLevel(const LevelRequest &request, const Progress &progress)
{
    return CraftedSearch(request).run(progress);
}

} // namespace mazewright
