#pragma once

#include "base/options.h"
#include "generators/carver.h"
#include "run/explanation.h"

namespace mazewright {

/// A row of the generator catalogue.
struct Generator
{
    using Start = Steps (*)(const GeneratorContext &, const OptionValues &);

    /// Each needs what the one before it needs, and more.
    enum class Needs {
        Nothing,
        /// Cannot work around passages that are open from the start, so cannot weave.
        NoFixedPassages,
        /// Square or block grids only.
        SquareCells,
        /// Works row by row or by halving, so takes no mask.
        WholeRectangle,
    };

    /// How the time of a run at full speed depends on the number of cells.
    struct Pace
    {
        /// For each cell at 2000 x 2000, as scripts/benchmark measures it.
        double nanoseconds = 100;
        /// The time for a cell grows as this power of the logarithm of the number of cells.
        int logarithms = 0;
    };

    std::string_view id;
    Text name;
    Explanation explanation;
    /// Makes a spanning tree of each piece of the grid.
    bool perfect = true;
    /// Makes corridors with dead ends to open. Any other generator ignores Recipe::braid.
    bool braids = true;
    /// Merges sets of cells, which are worth a colour each.
    bool showsSets = false;
    Needs needs = Needs::Nothing;
    std::vector<Option> options;
    /// The counters and the marks that are worth showing.
    std::vector<Counter> counters;
    std::vector<Mark> marks;
    Pace pace;

    Maze::Fill startsFrom = Maze::Fill::Full;
    /// Works on thin walls. For blocks it runs on the coarse grid, and the result is projected.
    Start start = nullptr;
    /// If set, serves blocks instead, working on the tiles themselves from an empty grid.
    Start startOnTiles = nullptr;
    /// If set, says what the generator leaves undone on so many cells with so dense a weave.
    std::vector<Text> (*caveats)(std::int64_t cells, int weave) = nullptr;

    /// Whether it chooses its passages one by one, and so can be steered by a Texture.
    bool followsTexture() const { return perfect && needs <= Needs::NoFixedPassages; }

    /// Why the generator cannot work on this kind of grid, or on this very grid; empty if it can.
    Text whyNot(const GridType &type) const;
    Text whyNot(const Grid &grid) const;
    /// The caveats for this grid, whose cells on blocks are a quarter of its tiles.
    std::vector<Text> caveatsFor(const Grid &grid, int weave) const;

    /// Roughly how long a run at full speed takes on a desktop computer. Good enough to tell
    /// seconds from minutes: a random walk varies by a factor of two from seed to seed.
    double expectedSeconds(std::int64_t cellCount) const;
    /// The same, knowing that on blocks most generators have one cell for every four tiles.
    double expectedSeconds(std::int64_t cellCount, const GridType &type) const;
};

/// The generator that makes puzzles, which levels use in the windows.
inline constexpr const char *CraftedId = "crafted";

/// Worth a warning: on a slow computer, or with an unlucky seed, this much can become minutes.
inline constexpr double LongRunSeconds = 8;

const std::vector<Generator> &generators();

} // namespace mazewright
