#pragma once

#include "base/largememory.h"
#include "maze/maze.h"

#include <utility>

namespace mazewright {

/// The two sides at right angles to this one.
inline SideSet sidesAcross(Side side)
{
    return SideSet(side % 2 == 0 ? 0b1010 : 0b0101);
}

/// The turns that could not have been made one tile earlier, because a wall ended there. The sets
/// are the passages of the tile that a move leaves, and of the one that it enters.
inline SideSet forcedTurns(SideSet left, SideSet entered, Side direction)
{
    return (entered - left) & sidesAcross(direction);
}

/// Looks along the rows and columns of a block maze for the next jump point: a goal or a forced
/// turn.
///
/// Going tile by tile would be nearly all of a jump point search. So each line is kept as bits,
/// once for each direction, and counting zeros passes 64 tiles at once. A line is read when it is
/// first looked along, so a short search does not pay for the whole maze.
class LineScanner
{
public:
    /// A tile together with a direction, as the number of its bit.
    using Place = std::uint32_t;

    explicit LineScanner(const Maze &maze);

    /// They take the place of any earlier ones.
    void setGoals(const std::vector<CellId> &goals);

    Place placeOf(Position tile, Side direction) const
    {
        return m_layouts[direction].origin + shiftOf(tile, direction);
    }
    /// What going so far adds to a place of this direction.
    Place shiftOf(Position move, Side direction) const
    {
        const Layout &layout = m_layouts[direction];
        return Place(move.x) * layout.perColumn + Place(move.y) * layout.perRow;
    }

    /// The moves to the next jump point, or 0 if a wall comes first.
    MAZEWRIGHT_INLINE int movesToJumpPoint(Place place)
    {
        prepareFor(place);
        if (blindBit(place) != 0)
            return 0;
        for (Place from = place;; from = (from | (WordBits - 1)) + 1) {
            if (const Word stops = m_stops[from / WordBits] >> from % WordBits; stops != 0)
                return int(from - place) + std::countr_zero(stops) + 1;
        }
    }

    // These take two places at once, which makes one branch to mispredict and not two.
    MAZEWRIGHT_INLINE bool eitherSeesJumpPoint(Place one, Place other)
    {
        prepareFor(one);
        prepareFor(other);
        return !areKnownBlind(one, other);
    }
    /// A quicker test that neither does. It says no if a line is yet to be read.
    MAZEWRIGHT_INLINE bool areKnownBlind(Place one, Place other) const
    {
        return (blindBit(one) & blindBit(other)) != 0;
    }

    /// Since they were last taken.
    int tilesRead() const { return m_tilesRead; }
    int takeTilesRead() { return std::exchange(m_tilesRead, 0); }

private:
    /// A bit for the move out of each of 64 tiles. Every line begins a word.
    using Word = std::uint64_t;
    static constexpr Place WordBits = 64;

    /// Where one direction's lines are. Going against an axis wraps round.
    struct Layout
    {
        Place origin;
        Place perColumn;
        Place perRow;
    };

    struct Line
    {
        Side direction;
        /// Which row or column.
        Place number;
        Place firstWord;
        Place endWord;
    };

    /// What no goal changes.
    struct Terrain
    {
        /// The move is impossible. So it is at the end of every line.
        Word walls;
        /// It enters a forced turn.
        Word turns;
    };

    Word blindBit(Place place) const { return m_blind[place / WordBits] >> place % WordBits & 1U; }
    MAZEWRIGHT_INLINE void prepareFor(Place place)
    {
        if (!m_isReady[place / WordBits]) [[unlikely]]
            prepareLine(lineAround(place));
    }
    Line lineAround(Place place) const;
    void readLine(Line line);
    void prepareLine(Line line);
    void forgetGoalLines();

    Maze m_maze;
    /// The places of one row and one column, and of one direction, with their padding.
    Place m_rowPlaces;
    Place m_columnPlaces;
    Place m_directionPlaces;
    std::array<Layout, 4> m_layouts;
    ZeroedArray<Terrain> m_terrain;
    /// The move is impossible, or enters a jump point.
    ZeroedArray<Word> m_stops;
    /// The next stop is a wall.
    ZeroedArray<Word> m_blind;
    /// For each word: those two are up to date.
    ZeroedArray<bool> m_isReady;
    /// The moves that enter a goal, in order.
    std::vector<Place> m_goalMoves;
    int m_tilesRead = 0;
};

} // namespace mazewright
