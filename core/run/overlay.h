#pragma once

#include "base/text.h"
#include "grid/cell.h"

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
    Rooms,
    Tries,
    BlackHoles,
    /// What the current walker holds, as in Standing.
    Keys,
    Checkpoints,
};
inline constexpr int CounterCount = int(Counter::Checkpoints) + 1;

Text nameOf(Mark mark);
Text nameOf(Counter counter);

/// What a search knows about a cell. Negative numbers are unknown.
struct Reading
{
    /// The cost so far, g.
    float distance = -1;
    /// The estimate of the cost to come, h.
    float estimate = -1;

    bool operator==(const Reading &) const = default;
};

/// Everything that one run shows on top of its maze. Never saved.
struct Overlay
{
    std::vector<Mark> marks;
    /// One per cell, or empty when nobody is watching.
    std::vector<Reading> readings;
    CellId current = NoCell;
    std::array<std::uint32_t, CounterCount> counters{};
    /// The algorithm knows only the walls of the cells that it has marked.
    bool learnsWalls = false;

    std::uint32_t counter(Counter which) const { return counters[std::size_t(which)]; }
    bool operator==(const Overlay &) const = default;
};

} // namespace mazewright
