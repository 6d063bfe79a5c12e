#include "workbench/selection.h"

#include "base/error.h"
#include "design/selecting.h"

#include <utility>

namespace mazewright {

Selection::Selection(MazeDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_grid(document.maze().sharedGrid())
{
    connect(&document, &MazeDocument::mazeChanged, this, &Selection::followGrid);
}

void Selection::followGrid()
{
    const GridPtr before = std::exchange(m_grid, m_document.maze().sharedGrid());
    if (before == m_grid)
        return;
    m_floating.reset();
    select(before->spec() == m_grid->spec() ? m_cells : Mask());
}

void Selection::select(Mask cells)
{
    for (CellId cell = 0; grid().isMasked() && cell < cells.size(); ++cell)
        cells[cell] = cells[cell] && grid().contains(cell);
    const bool hasAny = std::ranges::find(cells, true) != cells.end();
    m_cells = hasAny ? std::move(cells) : Mask();
    emit changed();
}

void Selection::selectAll()
{
    select(Mask(grid().cellCount(), true));
}

void Selection::invert()
{
    Mask cells = m_cells;
    cells.resize(grid().cellCount());
    cells.flip();
    select(std::move(cells));
}

void Selection::clearToRoom()
{
    m_document.edit(tr("Clear into a Room"),
                    [this](MazeEditor &editor) { mazewright::clearToRoom(editor, m_cells); });
}

void Selection::setLocked(bool isLocked)
{
    const Sketch &sketch = m_document.puzzle().sketch;
    Mask locked = sketch.locked();
    locked.resize(grid().cellCount());
    for (CellId cell = 0; cell < m_cells.size(); ++cell)
        locked[cell] = m_cells[cell] ? isLocked : bool(locked[cell]);
    m_document.replaceSketch(isLocked ? tr("Lock Cells") : tr("Unlock Cells"),
                             {m_grid, sketch.path(), std::move(locked)});
}

void Selection::moveBy(Position offset, Gesture gesture)
{
    const Clip clip(m_document.maze(), m_cells);
    rearrange(tr("Move Cells"), clip, {clip.origin().x + offset.x, clip.origin().y + offset.y},
              gesture);
}

void Selection::turn(Clip::Turn turn)
{
    if (m_floating) {
        setFloating(m_floating->turned(turn));
        return;
    }
    const Clip clip = Clip(m_document.maze(), m_cells).turned(turn);
    const bool isFlip = turn == Clip::Turn::FlipLeftRight || turn == Clip::Turn::FlipTopBottom;
    rearrange(isFlip ? tr("Flip Cells") : tr("Rotate Cells"), clip, clip.origin(), 0);
}

void Selection::rearrange(const QString &step, const Clip &clip, Position corner, Gesture gesture)
{
    if (clip.columns() > grid().columns() || clip.rows() > grid().rows())
        throw Error(Text::tr("on its side the selection would not fit into the maze"));
    corner = clip.keptInside(grid(), corner);
    Mask covered;
    m_document.edit(
        step,
        [&](MazeEditor &editor) {
            mazewright::clearToRoom(editor, m_cells);
            covered = clip.paste(editor, corner);
        },
        gesture);
    select(std::move(covered));
}

void Selection::setFloating(std::optional<Clip> clip)
{
    m_floating = std::move(clip);
    emit changed();
}

void Selection::drop(Position corner)
{
    const Clip clip = std::exchange(m_floating, std::nullopt).value();
    Mask covered;
    m_document.edit(tr("Paste Cells"),
                    [&](MazeEditor &editor) { covered = clip.paste(editor, corner); });
    select(std::move(covered));
}

} // namespace mazewright
