#pragma once

#include "base/largememory.h"
#include "maze/maze.h"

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

/// Looks along the rows and columns of a block maze for the next wall, forced turn or goal.
///
/// Going tile by tile would be nearly all of a jump point search. So each line is kept as bits,
/// once for each direction, and counting zeros passes 64 tiles at once. A word is filled in when it
/// is first looked at, so a short search does not pay for the whole maze.
class LineScanner
{
public:
    /// A tile together with a direction, as the number of its bit.
    using Place = std::uint32_t;

    struct Sight
    {
        /// The moves up to the jump point, or to the wall.
        int moves = 0;
        bool isJumpPoint = false;
    };

    explicit LineScanner(const Maze &maze);

    /// They take the place of any earlier ones.
    void setGoals(const std::vector<CellId> &goals);

    /// It is linear in the position, so the same move always adds the same to it.
    Place placeOf(Position tile, Side direction) const
    {
        const Layout &layout = m_layouts[direction];
        return layout.origin + Place(tile.x) * layout.perColumn + Place(tile.y) * layout.perRow;
    }

    /// What lies ahead of the tile, which itself does not count.
    MAZEWRIGHT_INLINE Sight lookFrom(Place place)
    {
        for (Place from = place;; from = (from | (WordBits - 1)) + 1) {
            const Word &word = wordAt(from);
            if (const std::uint64_t stops = word.stops >> from % WordBits) {
                const Place stop = from + Place(std::countr_zero(stops));
                const bool isJumpPoint = (word.jumps >> stop % WordBits & 1) != 0;
                return {int(stop - place) + int(isJumpPoint), isJumpPoint};
            }
        }
    }

private:
    static constexpr Place WordBits = 64;

    /// A bit for the move out of each of 64 tiles. Every line begins a word, and ends with a stop.
    struct Word
    {
        /// The move is impossible, or among the jumps.
        std::uint64_t stops;
        /// It enters a goal or a forced turn.
        std::uint64_t jumps;
    };

    /// Where one direction's lines are. Going against an axis wraps round.
    struct Layout
    {
        Place origin;
        Place perColumn;
        Place perRow;
    };

    MAZEWRIGHT_INLINE Word &wordAt(Place place)
    {
        if (!m_isFilled[place / WordBits]) [[unlikely]]
            fillWord(place / WordBits);
        return m_words[place / WordBits];
    }
    void fillWord(Place index);

    Maze m_maze;
    /// The places of one row and one column, and of one direction, with their padding.
    Place m_rowPlaces;
    Place m_columnPlaces;
    Place m_directionPlaces;
    std::array<Layout, 4> m_layouts;
    ZeroedArray<Word> m_words;
    ZeroedArray<bool> m_isFilled;
    /// The moves that enter a goal.
    std::vector<Place> m_goalMoves;
};

} // namespace mazewright
