#include "generators/swaptree.h"

#include <utility>

namespace mazewright {

SwapTree::SwapTree(const Maze &maze)
    : m_survey(maze)
    , m_ends{maze.ends().start, maze.ends().goals.front()}
    , m_links(maze.grid().cellCount())
    , m_nodes(maze.grid().cellCount())
    , m_lastClimb(maze.grid().cellCount())
{
    for (const CellId cell : m_survey.cells) {
        for (const Side side : maze.grid().innerSides(cell)) {
            const Wall other = maze.grid().twin({cell, side});
            m_links[cell].neighbour[side] = other.cell;
            m_links[cell].backSide[side] = std::int8_t(other.side);
        }
    }
    const std::vector<CellId> downwards = hangFrom(m_ends[0], maze);
    for (CellId cell = m_ends[1]; cell != NoCell; cell = parent(cell))
        setOnSolution(cell, true);
    for (std::size_t index = downwards.size(); index-- > 0;) {
        recount(downwards[index]);
        m_nodesBefore.clear();
    }
}

/// Returns the cells, each after its parent.
std::vector<CellId> SwapTree::hangFrom(CellId start, const Maze &maze)
{
    std::vector<CellId> cells{start};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const CellId cell = cells[index];
        for (const Side side : maze.passages(cell)) {
            if (const Wall back = twin({cell, side}); !contains(back.cell)) {
                flip(back);
                m_nodes[back.cell].up = std::int8_t(back.side);
                cells.push_back(back.cell);
            }
        }
        m_nodesBefore.clear();
    }
    return cells;
}

bool SwapTree::isSolutionLongest(int limit) const
{
    for (CellId cell : m_ends) {
        CellId previous = NoCell;
        for (int moves = 0; moves < std::min(limit, (m_figures.solution + 1) / 2); ++moves) {
            CellId ahead = NoCell;
            for (const Side side : passages(cell)) {
                const CellId next = behind({cell, side});
                if (!isOnSolution(next) && m_nodes[next].depth >= moves)
                    return false;
                if (isOnSolution(next) && next != previous)
                    ahead = next;
            }
            previous = std::exchange(cell, ahead);
        }
    }
    return true;
}

// Climbs from both sides of the wall in turn, until one climb steps on the other's trail. Climbing
// one all the way first would take as long as the maze is deep, however small the loop.
std::span<const Wall> SwapTree::findLoop(Wall wall, int limit)
{
    ++m_climb;
    m_top = NoCell;
    std::array climbers{wall.cell, behind(wall)};
    for (int turn = 0; m_top == NoCell; ++turn) {
        if (turn > limit)
            return {};
        CellId &cell = climbers[turn % 2];
        if (cell == NoCell)
            continue;
        if (std::exchange(m_lastClimb[cell], m_climb) == m_climb)
            m_top = cell;
        cell = parent(cell);
    }

    m_loop.clear();
    for (CellId cell = wall.cell; cell != m_top; cell = parent(cell))
        m_loop.push_back(wallAbove(cell));
    m_firstWayLength = m_loop.size();
    for (CellId cell = behind(wall); cell != m_top; cell = parent(cell))
        m_loop.push_back(wallAbove(cell));
    return m_loop;
}

int SwapTree::deadEndsAddedBy(Swap swap) const
{
    const std::array gaining{swap.opened.cell, behind(swap.opened)};
    const std::array losing{swap.shut.cell, behind(swap.shut)};
    int added = 0;
    for (const CellId cell : gaining)
        added -= int(passages(cell).size() == 1 && cell != losing[0] && cell != losing[1]);
    for (const CellId cell : losing)
        added += int(passages(cell).size() == 2 && cell != gaining[0] && cell != gaining[1]);
    return added;
}

// The loop is two ways up to m_top. The shut passage parts one of them: the cells below it lose
// their way to the start, so they are turned round, to hang from the other way through the opened
// wall. If the solution used that passage it goes round the other side of the loop now, which is
// to say that each passage of the loop changes sides. Nothing below the loop changes, so counting
// again from the two loose ends up to m_top, and on while that makes a difference, is enough.
void SwapTree::apply(Swap swap)
{
    m_figuresBefore = m_figures;
    m_nodesBefore.clear();

    std::span<const Wall> parted = std::span(m_loop).first(m_firstWayLength);
    std::span<const Wall> other = std::span(m_loop).subspan(m_firstWayLength);
    Wall opened = swap.opened;
    if (std::ranges::find(parted, swap.shut) == parted.end()) {
        std::swap(parted, other);
        opened = twin(opened);
    }
    const CellId aboveShut = behind(swap.shut);

    if (isOnSolution(swap.shut.cell)) {
        bool hasMetSolution = false;
        for (const Wall wall : parted) {
            const bool wasOn = isOnSolution(wall.cell);
            setOnSolution(wall.cell, !hasMetSolution);
            hasMetSolution |= wasOn;
        }
        for (const Wall wall : other)
            setOnSolution(wall.cell, true);
    }

    flip(opened);
    flip(swap.shut);
    edit(opened.cell).up = std::int8_t(opened.side);
    for (const Wall wall : parted) {
        if (wall == swap.shut)
            break;
        edit(behind(wall)).up = std::int8_t(twin(wall).side);
    }

    for (const CellId looseEnd : {swap.shut.cell, aboveShut}) {
        for (CellId cell = looseEnd; cell != m_top; cell = parent(cell))
            recount(cell);
    }
    for (CellId cell = m_top; recount(cell) && !isOnSolution(cell);)
        cell = parent(cell);
}

void SwapTree::undo()
{
    m_figures = m_figuresBefore;
    for (; !m_nodesBefore.empty(); m_nodesBefore.pop_back())
        m_nodes[m_nodesBefore.back().first] = m_nodesBefore.back().second;
}

SwapTree::Node &SwapTree::edit(CellId cell)
{
    m_nodesBefore.emplace_back(cell, m_nodes[cell]);
    return m_nodes[cell];
}

void SwapTree::flip(Wall wall)
{
    for (const Wall name : {wall, twin(wall)}) {
        SideSet &sides = edit(name.cell).passages;
        m_figures.deadEnds -= int(sides.size() == 1);
        sides.flip(name.side);
        m_figures.deadEnds += int(sides.size() == 1);
    }
}

void SwapTree::setOnSolution(CellId cell, bool isOn)
{
    if (isOnSolution(cell) == isOn)
        return;
    edit(cell).isOnSolution = isOn;
    const Place &place = m_survey.places[cell];
    const int change = isOn ? 1 : -1;
    m_figures.solution += change;
    m_figures.solutionInPart[place.part] += change;
    m_figures.solutionOnBorder += place.isOnBorder ? change : 0;
}

/// A cell with its numbers worked out from those of its children.
SwapTree::Node SwapTree::counted(CellId cell) const
{
    const Node &old = m_nodes[cell];
    const PerEnd &ownNearness = m_survey.places[cell].nearness;
    Node node{.passages = old.passages, .up = old.up, .isOnSolution = old.isOnSolution};
    if (!node.isOnSolution) {
        node.depth = 1;
        node.nearness = ownNearness;
    }
    for (const Side side : node.passages) {
        const Node &child = m_nodes[behind({cell, side})];
        if (side == node.up || child.isOnSolution)
            continue;
        if (!node.isOnSolution) {
            node.depth = std::max(node.depth, child.depth + 1);
            for (const int end : {0, 1})
                node.nearness[end] = std::max(node.nearness[end], child.nearness[end]);
        } else if (child.depth >= m_survey.forkDepth) {
            ++node.forks;
            // A whole lure is two and a half times as deep as a fork.
            const int gradeOfDepth = 2 * Nearest * child.depth / (5 * m_survey.forkDepth);
            for (const int end : {0, 1}) {
                const int grade = std::min(child.nearness[end], gradeOfDepth);
                if (ownNearness[end] <= WellAway)
                    node.lureGrade[end] = std::max(node.lureGrade[end], grade);
            }
        }
    }
    return node;
}

/// Says whether the cell's numbers changed.
bool SwapTree::recount(CellId cell)
{
    const Node &old = m_nodes[cell];
    const Node node = counted(cell);
    if (node == old)
        return false;
    m_figures.forks += node.forks - old.forks;
    for (const int end : {0, 1}) {
        --m_figures.luresByGrade[end][old.lureGrade[end]];
        ++m_figures.luresByGrade[end][node.lureGrade[end]];
    }
    edit(cell) = node;
    return true;
}

} // namespace mazewright
