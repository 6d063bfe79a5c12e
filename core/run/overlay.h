#pragma once

#include "base/text.h"
#include "grid/cell.h"
#include "run/deed.h"

#include <array>
#include <optional>

namespace mazewright {

/// What an algorithm has made of a cell. Algorithms keep their state in these, and views colour
/// them.
enum class Mark : std::uint8_t {
    None,
    Visited,
    Frontier,
    Stack,
    /// The cells that a walker has behind it on its way.
    Trail,
    /// Filled in, or known to lead nowhere.
    Dead,
    BlackHole,
    /// The two marks of a search that runs from the goal.
    VisitedFromGoal,
    FrontierFromGoal,
    /// Settled before the maze was edited, and not touched since.
    Kept,
    /// A construction line, gone when the maze is done.
    Helper,
};
inline constexpr int MarkCount = int(Mark::Helper) + 1;

enum class Counter {
    Carved,
    StackDepth,
    Frontier,
    PeakFrontier,
    Sets,
    Row,
    Phase,
    WalkLength,
    /// The moves from the start to a walker, without its loops.
    TrailLength,
    /// Cells expanded since the maze was last edited.
    SinceEdit,
    Rooms,
    Tries,
    BlackHoles,
    /// What the current walker holds, as in Standing.
    Keys,
    Checkpoints,
    Turns,
    Score,
    // The rest explain the last step, and are not shown as counts.
    Deed,
    /// How many cells it chose from.
    Candidates,
    /// Where a micromouse stands and faces, as MousePose::packed().
    Pose,
    /// The greatest f that a round of deepening allows, in hundredths.
    Bound,
};
inline constexpr int CounterCount = int(Counter::Bound) + 1;

Text nameOf(Mark mark);
Text nameOf(Counter counter);

/// What a search knows about a cell. Negative numbers are unknown.
struct Reading
{
    /// The cost so far, g.
    double distance = -1;
    /// The estimate of the cost to come, h, before any weight.
    double estimate = -1;
    /// What the search sorts by, f.
    double key = -1;
    /// Of equal keys, the lesser of these comes first.
    double tie = 0;
    /// The cell that it was reached from.
    CellId parent = NoCell;
    /// The board numbers the readings as they come.
    std::uint32_t arrival = 0;

    bool operator==(const Reading &) const = default;
};

/// What a micromouse has put on a cell for people to see.
struct CellNote
{
    static constexpr std::size_t MostLetters = 10;

    /// As 0xffRRGGBB; 0 for none.
    std::uint32_t colour = 0;
    /// Those that it believes in.
    SideSet walls;
    std::array<char, MostLetters + 1> letters{};

    std::string_view text() const { return letters.data(); }
    /// Keeps the first letters, with ? for each that is not printable ASCII.
    void setText(std::string_view utf8);

    bool operator==(const CellNote &) const = default;
};

/// Everything that one run shows on top of its maze. Never saved.
struct Overlay
{
    std::vector<Mark> marks;
    /// One per cell, or empty when nobody is watching.
    std::vector<Reading> readings;
    /// Likewise, and only for a solver that takes notes.
    std::vector<CellNote> notes;
    CellId current = NoCell;
    std::array<std::uint32_t, CounterCount> counters{};
    /// The algorithm knows only the walls of the cells that it has marked.
    bool learnsWalls = false;

    std::uint32_t counter(Counter which) const { return counters[std::size_t(which)]; }
    Reading reading(CellId cell) const
    {
        return cell < readings.size() ? readings[cell] : Reading();
    }
    bool operator==(const Overlay &) const = default;
};

} // namespace mazewright
