#include "maze/mazeedit.h"

namespace mazewright {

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
    } else {
        const EndsChange &moved = *std::get<std::shared_ptr<const EndsChange>>(change);
        maze.setEnds(forward ? moved.after : moved.before);
    }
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

} // namespace mazewright
