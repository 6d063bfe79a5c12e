#pragma once

#include "solvers/linescanner.h"
#include "solvers/searcher.h"

namespace mazewright {

/// Where a scan along one line has ended.
struct Jump
{
    enum class End {
        JumpPoint,
        Wall,
        /// It had many lines to read first, and the run should get a pause. Ask again.
        Unfinished,
    };

    End end = End::Wall;
    int moves = 0;
};

/// Where a jump point search may go from a tile, and where it has to stop.
class JumpRules
{
public:
    explicit JumpRules(const Searcher<SquareAdjacency> &search)
        : m_search(search)
        , m_lines(search.context().borrow<LineScanner>(search.maze()))
    {
        m_lines->setGoals(search.context().goals);
        for (Side direction = FirstDiagonal; direction < MaxSides; ++direction)
            m_branches[direction] = SideSet::of(direction % 4) | SideSet::of((direction + 1) % 4);
        if (!search.context().diagonal)
            m_branches[North] = m_branches[South] = sidesAcross(North);
    }

    /// The directions in which a path that reached this tile in this direction may go on.
    MAZEWRIGHT_INLINE SideSet onward(CellId tile, Side direction) const
    {
        SideSet directions = SideSet::of(direction) | m_branches[direction];
        if (m_branches[direction].isEmpty()) {
            const CellId previous = m_search.neighbour(tile, m_search.backSide(tile, direction));
            const SideSet turns = forcedTurns(passages(previous), passages(tile), direction);
            directions = directions | turns | diagonalsBetween(SideSet::of(direction) | turns);
        }
        return directions & m_search.exits(tile);
    }

    Position positionOf(CellId tile) const
    {
        const auto columns = CellId(m_search.maze().grid().columns());
        return {int(tile % columns), int(tile / columns)};
    }
    /// What a move adds to a tile's id.
    CellId stride(Side direction) const { return m_search.neighbour(0, direction); }
    SideSet wayBack(Side direction) const { return SideSet::of(m_search.backSide(0, direction)); }

    /// Scans to the next tile where a path may have to end or turn.
    MAZEWRIGHT_INLINE Jump jump(CellId tile, Position position, Side direction) const
    {
        if (!m_branches[direction].isEmpty())
            return jumpBranching(tile, position, direction);
        const int moves = m_lines->movesToJumpPoint(m_lines->placeOf(position, direction));
        return {moves > 0 ? Jump::End::JumpPoint : Jump::End::Wall, moves};
    }

    /// For Board::work(), since the last call.
    int takeWork() const { return m_lines->takeTilesRead(); }

private:
    static constexpr Side FirstDiagonal = SquareAdjacency::FirstDiagonal;
    /// What a move in each direction adds to a position.
    static constexpr std::array<Position, MaxSides> Moves{
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

    /// Those that have one of these sides on either hand.
    static SideSet diagonalsBetween(SideSet sides)
    {
        return SideSet((sides.bits() & (sides.bits() >> 1 | sides.bits() << 3)) << FirstDiagonal);
    }

    SideSet passages(CellId tile) const { return m_search.maze().passages(tile); }

    /// A line with branches stops at a goal, or where one of them sees a jump point.
    MAZEWRIGHT_INLINE Jump jumpBranching(CellId tile, Position position, Side direction) const
    {
        constexpr int mostTilesRead = 16'384;
        LineScanner &lines = *m_lines;
        const SideSet branches = m_branches[direction];
        // A diagonal also needs the tiles on both sides of it free.
        const SideSet needed = direction < FirstDiagonal ? SideSet::of(direction) : branches;
        const CellId step = stride(direction);
        const std::array shifts{lines.shiftOf(Moves[direction], branches.at(0)),
                                lines.shiftOf(Moves[direction], branches.at(1))};
        std::array views{lines.placeOf(position, branches.at(0)),
                         lines.placeOf(position, branches.at(1))};
        int moves = 0;
        while (lines.tilesRead() < mostTilesRead) {
            do {
                if (!(needed - passages(tile)).isEmpty() || passages(tile + step).isEmpty())
                    return {Jump::End::Wall, moves};
                tile += step;
                views[0] += shifts[0];
                views[1] += shifts[1];
                ++moves;
            } while (lines.areKnownBlind(views[0], views[1]) && !m_search.isGoal(tile));
            if (lines.eitherSeesJumpPoint(views[0], views[1]) || m_search.isGoal(tile))
                return {Jump::End::JumpPoint, moves};
        }
        return {Jump::End::Unfinished, moves};
    }

    const Searcher<SquareAdjacency> &m_search;
    std::shared_ptr<LineScanner> m_lines;
    /// For each direction, those into which its line may turn at any tile: two, or none.
    std::array<SideSet, MaxSides> m_branches;
};

} // namespace mazewright
