#include "maze/mazeedit.h"

namespace mazewright {

std::optional<MazeEdit> MazeEdit::between(const Maze &before, const Maze &after, std::size_t most)
{
    const Grid &grid = before.grid();
    MazeEdit edit;
    std::vector<Change> &changes = edit.m_changes;
    // On blocks the passages follow from the tiles.
    const bool hasWalls = !grid.hasBlocks();
    for (CellId cell = 0; cell < grid.cellCount() && changes.size() <= most; ++cell) {
        const SideSet flipped(before.passages(cell).bits() ^ after.passages(cell).bits());
        for (const Side side : hasWalls ? flipped : SideSet()) {
            if (grid.neighbour({cell, side}) > cell)
                changes.emplace_back(WallFlip{{cell, side}});
        }
        if (before.isSolid(cell) != after.isSolid(cell))
            changes.emplace_back(SolidFlip{cell});
        if (const int difference = after.cost(cell) - before.cost(cell); difference != 0)
            changes.emplace_back(CostChange{cell, difference});
    }
    std::vector<Wall> openings;
    std::ranges::set_symmetric_difference(before.openings(), after.openings(),
                                          std::back_inserter(openings));
    for (const Wall wall : openings)
        changes.emplace_back(WallFlip{wall});
    if (before.ends() != after.ends())
        changes.emplace_back(
            std::make_shared<const EndsChange>(EndsChange{before.ends(), after.ends()}));
    if (before.rules() != after.rules())
        changes.emplace_back(
            std::make_shared<const RulesChange>(RulesChange{before.rules(), after.rules()}));
    return changes.size() <= most ? std::optional(std::move(edit)) : std::nullopt;
}

ChangeSet MazeEdit::changedCells() const
{
    ChangeSet cells;
    for (const Change &change : m_changes) {
        if (const auto *flip = std::get_if<WallFlip>(&change)) {
            cells.add(flip->wall.cell);
        } else if (const auto *solid = std::get_if<SolidFlip>(&change)) {
            cells.add(solid->cell);
        } else if (const auto *cost = std::get_if<CostChange>(&change)) {
            cells.add(cost->cell);
        } else if (std::holds_alternative<std::shared_ptr<const RulesChange>>(change)) {
            return ChangeSet::everything();
        } else {
            const EndsChange &moved = *std::get<std::shared_ptr<const EndsChange>>(change);
            for (const Ends *ends : {&moved.before, &moved.after}) {
                cells.add(ends->start);
                for (const CellId goal : ends->goals)
                    cells.add(goal);
            }
        }
    }
    return cells;
}

void MazeEdit::append(const MazeEdit &later)
{
    m_changes.insert(m_changes.end(), later.m_changes.begin(), later.m_changes.end());
}

void MazeEdit::redo(Maze &maze) const
{
    for (const Change &change : m_changes)
        apply(change, maze, true);
}

void MazeEdit::undo(Maze &maze) const
{
    for (std::size_t index = m_changes.size(); index-- > 0;)
        apply(m_changes[index], maze, false);
}

void MazeEdit::apply(const Change &change, Maze &maze, bool forward)
{
    if (const auto *flip = std::get_if<WallFlip>(&change)) {
        maze.setOpen(flip->wall, !maze.isOpen(flip->wall));
    } else if (const auto *solid = std::get_if<SolidFlip>(&change)) {
        maze.setSolid(solid->cell, !maze.isSolid(solid->cell));
    } else if (const auto *cost = std::get_if<CostChange>(&change)) {
        maze.setCost(cost->cell, maze.cost(cost->cell) + (forward ? 1 : -1) * cost->difference);
    } else if (const auto *rules = std::get_if<std::shared_ptr<const RulesChange>>(&change)) {
        maze.setRules(forward ? (*rules)->after : (*rules)->before);
    } else {
        const EndsChange &moved = *std::get<std::shared_ptr<const EndsChange>>(change);
        maze.setEnds(forward ? moved.after : moved.before);
    }
}

void MazeEditor::apply(const MazeEdit &edit)
{
    edit.redo(m_maze);
    m_edit.append(edit);
}

void MazeEditor::setOpen(Wall wall, bool open)
{
    for (const Wall image : m_mirror.imagesOf(m_maze.grid(), wall)) {
        const bool before = m_maze.isOpen(image);
        m_maze.setOpen(image, open);
        if (m_maze.isOpen(image) != before)
            m_edit.m_changes.emplace_back(MazeEdit::WallFlip{image});
    }
}

void MazeEditor::setSolid(CellId cell, bool solid)
{
    for (const Wall image : m_mirror.imagesOf(m_maze.grid(), {cell}))
        setOneSolid(image.cell, solid);
}

void MazeEditor::setOneSolid(CellId cell, bool solid)
{
    const bool before = m_maze.isSolid(cell);
    m_maze.setSolid(cell, solid);
    if (m_maze.isSolid(cell) != before)
        m_edit.m_changes.emplace_back(MazeEdit::SolidFlip{cell});
}

void MazeEditor::setCost(CellId cell, int cost)
{
    for (const Wall image : m_mirror.imagesOf(m_maze.grid(), {cell})) {
        const int before = m_maze.cost(image.cell);
        m_maze.setCost(image.cell, cost);
        if (m_maze.cost(image.cell) != before)
            m_edit.m_changes.emplace_back(MazeEdit::CostChange{image.cell, cost - before});
    }
}

void MazeEditor::setEnds(Ends ends)
{
    const Ends before = m_maze.ends();
    m_maze.setEnds(std::move(ends));
    const Ends &after = m_maze.ends();
    if (after != before) {
        m_edit.m_changes.emplace_back(
            std::make_shared<const MazeEdit::EndsChange>(MazeEdit::EndsChange{before, after}));
    }
    if (after.start != NoCell && after.start != before.start)
        setOneSolid(after.start, false);
    for (const CellId goal : after.goals) {
        if (!before.isGoal(goal))
            setOneSolid(goal, false);
    }
}

void MazeEditor::setRules(const Rules &rules)
{
    const Rules before = m_maze.rules();
    m_maze.setRules(rules);
    if (m_maze.rules() != before)
        m_edit.m_changes.emplace_back(std::make_shared<const MazeEdit::RulesChange>(
            MazeEdit::RulesChange{before, m_maze.rules()}));
}

} // namespace mazewright
