#pragma once

#include "solvers/linescanner.h"
#include "solvers/searcher.h"

namespace mazewright {

/// A scan along one line, from a jump point towards the next.
struct Jump
{
    enum class State { Underway, AtJumpPoint, AtWall };

    CellId from = NoCell;
    Position position;
    /// A side or a diagonal.
    Side direction = 0;
    /// How far it has come.
    int moves = 0;
    State state = State::Underway;

    double length() const
    {
        return direction < SquareAdjacency::FirstDiagonal ? moves : std::sqrt(2.0 * moves * moves);
    }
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
    /// The tile that the jump has come to.
    CellId tileOf(const Jump &jump) const
    {
        return jump.from + jump.moves * stride(jump.direction);
    }

    /// Goes on to the next tile where a path may have to end or turn, or for a part of the way if
    /// that is much work. Returns the work, in tiles.
    MAZEWRIGHT_INLINE int advance(Jump &jump) const
    {
        if (m_branches[jump.direction].isEmpty())
            jumpStraight(jump);
        else
            jumpBranching(jump);
        return 1 + jump.moves + m_lines->takeTilesRead();
    }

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
    CellId stride(Side direction) const { return m_search.neighbour(0, direction); }

    /// A line without branches stops at a goal or a forced turn.
    MAZEWRIGHT_INLINE void jumpStraight(Jump &jump) const
    {
        jump.moves = m_lines->movesToJumpPoint(m_lines->placeOf(jump.position, jump.direction));
        jump.state = jump.moves > 0 ? Jump::State::AtJumpPoint : Jump::State::AtWall;
    }

    /// Any other stops at a goal, or where one of its branches sees a jump point.
    void jumpBranching(Jump &jump) const
    {
        LineScanner &lines = *m_lines;
        const SideSet branches = m_branches[jump.direction];
        // A diagonal also needs the tiles on both sides of it free.
        const SideSet needed =
            jump.direction < FirstDiagonal ? SideSet::of(jump.direction) : branches;
        const auto shiftOf = [&](int branch) {
            return lines.shiftOf(Moves[jump.direction], branches.at(branch));
        };
        const std::array shifts{shiftOf(0), shiftOf(1)};
        std::array views{lines.placeOf(jump.position, branches.at(0)) + jump.moves * shifts[0],
                         lines.placeOf(jump.position, branches.at(1)) + jump.moves * shifts[1]};
        const CellId step = stride(jump.direction);
        CellId tile = tileOf(jump);
        int moves = jump.moves;
        do {
            if (!(needed - passages(tile)).isEmpty() || passages(tile + step).isEmpty()) {
                jump.state = Jump::State::AtWall;
                return;
            }
            tile += step;
            views[0] += shifts[0];
            views[1] += shifts[1];
            ++moves;
        } while (lines.areKnownBlind(views[0], views[1]) && !m_search.isGoal(tile));
        jump.moves = moves;
        if (lines.eitherSeesJumpPoint(views[0], views[1]) || m_search.isGoal(tile))
            jump.state = Jump::State::AtJumpPoint;
    }

    const Searcher<SquareAdjacency> &m_search;
    std::shared_ptr<LineScanner> m_lines;
    /// For each direction, those into which its line may turn at any tile: two, or none.
    std::array<SideSet, MaxSides> m_branches;
};

} // namespace mazewright
