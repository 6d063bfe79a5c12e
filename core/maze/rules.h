#pragma once

#include "grid/grid.h"
#include "maze/valuetrail.h"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace mazewright {

/// A move between two neighbours.
struct Passage
{
    CellId from = NoCell;
    CellId to = NoCell;

    Passage reversed() const { return {to, from}; }
    /// The same for both directions.
    Passage eitherWay() const { return from < to ? *this : reversed(); }
    auto operator<=>(const Passage &) const = default;
};

/// Two cells that are one move apart, wherever they lie. A walker need not take it.
struct Link
{
    CellId one = NoCell;
    CellId other = NoCell;
    /// Otherwise it is a portal.
    bool isStair = false;

    bool operator==(const Link &) const = default;
};

/// The letters of a text in UTF-8, with a space between its words.
using Message = std::vector<std::string>;

/// All that there is to obey and to read in a maze, besides its walls.
struct Rules
{
    static constexpr int MostKeys = 12;
    static constexpr int MostCheckpoints = 20;
    static constexpr int MostLinks = 40;
    static constexpr int MostStarts = 9;
    /// Of a cell, the keys held and the checkpoints passed.
    static constexpr std::int64_t MostStates = 20'000'000;

    /// Numbers count from 1. Entering its cell takes a key for good.
    std::map<CellId, int> keys;
    /// The key that each needs, under Passage::eitherWay().
    std::map<Passage, int> doors;
    /// A goal counts only after these, in order. Passing one early does nothing.
    std::vector<CellId> checkpoints;
    /// These cannot be walked backwards.
    std::set<Passage> arrows;
    /// A cell has at most one.
    std::vector<Link> links;
    /// Entrances that look like the start.
    std::set<CellId> falseStarts;
    /// What is printed in cells, in UTF-8.
    std::map<CellId, std::string> texts;
    /// What the texts on the solution spell.
    Message message;
    std::optional<ValueTrail> trail;
    /// For each cell that asks one, the neighbour with the right answer.
    std::map<CellId, CellId> questions;
    /// Lines under the maze, for questions that are too long for a cell.
    std::vector<std::string> footnotes;
    /// Something was placed by hand, which generating would not bring back.
    bool isEdited = false;

    std::size_t pieceCount() const
    {
        return keys.size() + doors.size() + checkpoints.size() + arrows.size() + links.size()
               + falseStarts.size() + texts.size();
    }
    bool isEmpty() const { return pieceCount() == 0 && !trail && message.empty(); }
    /// Otherwise the walls alone say where one can go.
    bool changesMoves() const { return trail || pieceCount() > texts.size() + falseStarts.size(); }
    /// The other end of the cell's link, or NoCell.
    CellId linkedTo(CellId cell) const;
    /// Empty if the cell has none.
    std::string_view textAt(CellId cell) const;
    /// Whether it has a key, a checkpoint, a link, a false start or a text.
    bool occupies(CellId cell) const;

    /// With each cell replaced. What the function maps to NoCell goes.
    Rules mapped(const std::function<CellId(CellId)> &map) const;
    std::int64_t stateCount(std::int64_t cells) const;

    bool operator==(const Rules &) const = default;
};

/// Empty if a search of so many states is within the limit.
Text whyTooManyStates(std::int64_t cells, int keys, int checkpoints);
/// Empty if the grid can have these rules.
Text whyNotRules(const Rules &rules, const Grid &grid);

} // namespace mazewright
