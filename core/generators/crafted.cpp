// Starts from a backtracker's maze and improves it as a puzzle. It opens a wall, shuts a passage of
// the loop that this makes, and keeps the swap unless the score falls by more than an allowance,
// which shrinks as the run goes on. It stops as soon as the aims are met, so the corridors still
// wind like the backtracker's. One step for each swap that is kept.

#include "generators/craftaims.h"
#include "generators/generator.h"
#include "generators/stages.h"
#include "maze/forkdepth.h"

namespace mazewright {
namespace {

constexpr std::int64_t TriesPerCell = 60;
/// Up to here a maze gets all its tries.
constexpr std::int64_t MostCellsInFull = 10'000;
/// Beyond this, even measuring the maze would hold up whoever is watching.
constexpr std::int64_t MostCells = 100'000;
/// Some ends depend on the walls, so they are looked up again after each round.
constexpr int MostRounds = 32;

constexpr double TextureWeight = 0.4 * CraftAims::ForkPoints;
constexpr std::int64_t LeastTriesInRound = 100;
/// The most that a swap may lose in the first round: a little less than a fork.
constexpr int FirstAllowance = CraftAims::ForkPoints * 4 / 5;

class Crafter
{
public:
    Crafter(GeneratorContext context, CraftDials dials)
        : m_context(std::move(context))
        , m_board(m_context.board)
        , m_grid(m_board.maze().grid())
        , m_dials(dials)
    {}

    Steps run()
    {
        const bool isCrafted = m_grid.cellCount() <= MostCells;
        if (isCrafted)
            findLooseWalls();
        co_await carveDepthFirst(m_context);
        if (!isCrafted)
            co_return;

        while (followEnds() && m_score < 0 && m_tries < mostTries())
            co_await improve();
        m_tree.reset();
        showWholeSolution();
        m_board.setCurrent(NoCell);
    }

private:
    /// Before any is carved, the shut walls are those that may change.
    void findLooseWalls()
    {
        m_loose.resize(m_grid.cellCount());
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell)
            m_loose[cell] = m_grid.innerSides(cell) - m_board.maze().passages(cell);
    }

    /// Takes up the maze as it would be if the run ended now. False if it has nothing to improve.
    bool followEnds()
    {
        const std::optional<Maze> maze = solvableCellsOf(m_context.finishedMaze());
        if (!maze)
            return false;
        if (m_tree && maze->ends() == m_ends)
            return true;
        m_haveEndsMoved = m_tree.has_value();
        m_ends = maze->ends();
        m_tree.emplace(*maze);
        m_aims.emplace(m_tree->survey(), m_dials);
        m_score = m_aims->score(m_tree->figures());
        copyToBoard(*maze);
        showWholeSolution();
        m_cells = m_tree->survey().cells;
        std::erase_if(m_cells, [this](CellId cell) { return m_loose[cell].isEmpty(); });
        return !m_cells.empty();
    }

    /// Around locks, the finished maze lacks the passages that would close a loop through them.
    /// Once the board lacks them too, finishing changes nothing that was crafted.
    void copyToBoard(const Maze &finished)
    {
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell) {
            for (const Side side : m_loose[cell]) {
                if (m_board.maze().passages(cell).has(side) != finished.passages(cell).has(side))
                    flip({cell, side});
            }
        }
    }

    std::int64_t mostTries() const
    {
        // A small maze has few shapes to try, and often none that meets every aim.
        const auto cells = std::ssize(m_cells);
        const std::int64_t inFull = cells * std::min(cells / 4, TriesPerCell);
        // A try takes about as long as a fork is deep, so this bounds the time of all of them.
        const std::int64_t mostWork = MostCellsInFull * TriesPerCell * forkDepth(MostCellsInFull);
        return std::min(inFull, mostWork / m_tree->survey().forkDepth);
    }

    /// Longer loops are rare, slow to score and almost never kept.
    int longestLoop() const { return 30 * m_tree->survey().forkDepth; }

    /// One round. It uses up its share of the tries even if it ends early, so the rounds run out.
    Steps improve()
    {
        const std::int64_t tries = std::max(mostTries() / MostRounds, LeastTriesInRound);
        const auto allowance = int(FirstAllowance * (mostTries() - m_tries) / mostTries());
        // Ends that move are following the longest path, and what was crafted for one pair is
        // partly lost with the next. So from now on swaps must leave the longest path where it is.
        m_holdsEnds = m_haveEndsMoved && m_tree->isSolutionLongest(longestLoop());
        m_tries += tries;
        co_await m_board.work(int(m_grid.cellCount()));
        for (std::int64_t left = tries; left > 0 && m_score < 0; --left) {
            m_board.count(Counter::Tries);
            const std::optional<Wall> wall = pickWall();
            const std::span<const Wall> loop =
                wall ? m_tree->findLoop(*wall, longestLoop()) : std::span<const Wall>();
            const std::optional<Swap> swap = loop.empty() ? std::nullopt : pickSwap(*wall, loop);
            if (swap && trySwap(*swap, allowance)) {
                show(*swap, loop);
                co_await m_board.step();
            }
            co_await m_board.work(longestLoop() / 8);
        }
    }

    /// Often one at a dead end: opening that makes up for the dead end that shutting leaves.
    std::optional<Wall> pickWall()
    {
        Random &random = m_context.random;
        CellId cell = NoCell;
        for (int draw = 0; draw < 4 && (draw == 0 || m_tree->passages(cell).size() > 1); ++draw)
            cell = m_cells[random.below(std::uint32_t(m_cells.size()))];
        const SideSet shut = m_loose[cell] - m_board.maze().passages(cell);
        if (shut.isEmpty())
            return std::nullopt;
        const Wall wall{cell, shut.at(int(random.below(shut.size())))};
        return m_tree->contains(m_tree->behind(wall)) ? std::optional(wall) : std::nullopt;
    }

    /// Passes over swaps that leave too many dead ends, which is far cheaper than scoring them.
    std::optional<Swap> pickSwap(Wall opened, std::span<const Wall> loop)
    {
        const int spare = std::clamp(m_aims->mostDeadEnds() - m_tree->figures().deadEnds, 0, 1);
        for (int draw = 0; draw < 8; ++draw) {
            const Swap swap{opened, loop[m_context.random.below(std::uint32_t(loop.size()))]};
            if (m_loose[swap.shut.cell].has(swap.shut.side)
                && m_tree->deadEndsAddedBy(swap) <= spare)
                return swap;
        }
        return std::nullopt;
    }

    /// Makes the swap in the tree, and takes it back if it loses too much.
    bool trySwap(Swap swap, int allowance)
    {
        m_tree->apply(swap);
        const int score = m_aims->score(m_tree->figures());
        const int gain = score - m_score + textureGain(swap);
        // The lesser of two draws, so that a small loss is let through more often than a large one.
        const std::uint32_t one = m_context.random.below(allowance + 1);
        const std::uint32_t other = m_context.random.below(allowance + 1);
        if (gain < -int(std::min(one, other))
            || (m_holdsEnds && !m_tree->isSolutionLongest(longestLoop()))) {
            m_tree->undo();
            return false;
        }
        m_score = score;
        return true;
    }

    /// No part of the score, whose aims can be met, but it keeps the swaps from wearing a texture
    /// away.
    int textureGain(Swap swap) const
    {
        const FlowField *flow = m_context.flow;
        return flow ? int(TextureWeight
                          * (flow->agreement(swap.opened) - flow->agreement(swap.shut)))
                    : 0;
    }

    void flip(Wall wall) { m_board.flipWall(wall, m_grid.twin(wall)); }

    void show(Swap swap, std::span<const Wall> loop)
    {
        flip(swap.opened);
        flip(swap.shut);
        for (const Wall wall : loop)
            showSolutionAt(wall.cell);
        m_board.setCurrent(swap.opened.cell);
        m_board.setDeed(Deed::Swap);
    }

    void showWholeSolution()
    {
        for (CellId cell = 0; cell < m_grid.cellCount(); ++cell)
            showSolutionAt(cell);
    }

    void showSolutionAt(CellId cell)
    {
        const Mark mark = m_tree && m_tree->isOnSolution(cell) ? Mark::Trail : Mark::Visited;
        if (m_board.mark(cell) != mark && m_grid.contains(cell))
            m_board.setMark(cell, mark);
    }

    GeneratorContext m_context;
    Board &m_board;
    const Grid &m_grid;
    CraftDials m_dials;
    /// For each cell, the sides that a swap may open or shut.
    std::vector<SideSet> m_loose;
    /// The cells of the tree that have such a side.
    std::vector<CellId> m_cells;
    Ends m_ends;
    bool m_haveEndsMoved = false;
    bool m_holdsEnds = false;
    std::optional<SwapTree> m_tree;
    std::optional<CraftAims> m_aims;
    int m_score = 0;
    std::int64_t m_tries = 0;
};

Steps craft(GeneratorContext context, CraftDials dials)
{
    Crafter crafter(std::move(context), dials);
    co_await crafter.run();
}

std::vector<Text> craftingCaveats(std::int64_t cells, int weave)
{
    std::vector<Text> caveats;
    if (cells > MostCells) {
        caveats.push_back(
            Text::tr(
                "a maze of over %1 cells is too large to craft, so this one is the backtracker's")
                .arg(MostCells));
    } else if (cells > MostCellsInFull) {
        caveats.push_back(Text::tr("crafting spends no more effort than on %1 cells, so this maze "
                                   "may have fewer forks or another length than was asked for")
                              .arg(MostCellsInFull));
    }
    constexpr int densestWeave = 40;
    if (weave > densestWeave) {
        caveats.push_back(Text::tr("a weave of over %1% leaves few walls to craft with, so this "
                                   "maze may have fewer forks")
                              .arg(densestWeave));
    }
    return caveats;
}

} // namespace

Generator craftedGenerator()
{
    const CraftDials standard;
    return {
        .id = CraftedId,
        .name = Text::tr("Crafted"),
        .explanation =
            {
                .idea = Text::tr("Starts from a backtracker's maze. Opens one wall and shuts "
                                 "another, over and over, and keeps the swaps that make a better "
                                 "puzzle."),
                .bias = Text::tr("Winding corridors, a solution that tours the page, and many "
                                 "wrong turns that do not end within sight."),
                .cost = Text::tr("Tries many swaps for each cell. On a huge grid it stops early."),
                .guarantees = Text::tr("Exactly one path between any two cells, after every swap."),
                .pseudocode =
                    {
                        {0, Text::tr("put a cell on the stack"), Deed::Plant},
                        {0, Text::tr("while the stack has a cell on top:")},
                        {1, Text::tr("carve into a random new neighbour, push it"), Deed::Carve},
                        {1, Text::tr("if there is none, pop the cell"), Deed::Retire},
                        {0, Text::tr("until it is a good puzzle:")},
                        {1, Text::tr("open a wall, and shut another on the loop"), Deed::Swap},
                        {1, Text::tr("take that back if the puzzle gets much worse")},
                    },
            },
        .options = {{"trickiness", Text::tr("Trickiness"),
                     Option::Range{0, 100, double(standard.trickiness)}},
                    {"length", Text::tr("Length, %"),
                     Option::Range{2, 70, standard.length, false}}},
        .counters = {Counter::Carved, Counter::Tries},
        .marks = {Mark::Stack, Mark::Visited, Mark::Trail},
        .pace = {.nanoseconds = 25},
        .start =
            [](const GeneratorContext &context, const OptionValues &options) {
                return craft(context, {options.whole("trickiness"), options.number("length")});
            },
        .caveats = craftingCaveats,
    };
}

} // namespace mazewright
