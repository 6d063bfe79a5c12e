// The everyday tool. What it does depends on where the button goes down and which way it then
// moves.

#include "qtbase/qtext.h"
#include "tools/endsedit.h"
#include "tools/tool.h"

namespace mazewright {
namespace {

class PenTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        if (m_mode != Mode::Up && m_mode != Mode::Undecided)
            return {};
        if (grid().hasBlocks() || endUnder(pointer.at) != NoCell)
            return previewOfCell(pointer.at);
        if (const std::optional<Wall> wall = wallNear(grid(), pointer.at, WallReach))
            return {.walls = {*wall}, .removes = !maze().isOpen(*wall)};
        return {};
    }

    bool reset() override
    {
        if (std::exchange(m_mode, Mode::Up) == Mode::End)
            dropEnd(NoCell);
        return false;
    }

private:
    enum class Mode { Up, Undecided, Walls, Passage, Blocks, End };

    static constexpr double WallReach = 0.3;
    /// How far the pointer may slip in a click.
    static constexpr double Slip = 0.3;

    CellId endUnder(Point at) const
    {
        const CellId cell = cellUnder(grid(), at);
        const bool isEnd =
            cell != NoCell && (cell == maze().ends().start || maze().ends().isGoal(cell));
        return isEnd && (grid().hasBlocks() || distance(at, grid().geometry().centre(cell)) < 0.33)
                   ? cell
                   : NoCell;
    }

    void pressed(const Pointer &pointer) override
    {
        m_origin = pointer.at;
        m_end = pointer.shift ? NoCell : endUnder(pointer.at);
        if (m_end != NoCell) {
            m_mode = Mode::End;
            m_endsBefore = maze().ends();
            m_endsShown = m_endsBefore;
            m_carriedTo = m_end;
            m_grid = maze().sharedGrid();
        } else if (grid().hasBlocks()) {
            const CellId cell = cellUnder(grid(), pointer.at);
            m_mode = Mode::Blocks;
            m_laysBlocks = cell == NoCell || !maze().isSolid(cell);
            paintBlocks(pointer.at, pointer.at);
        } else {
            m_mode = Mode::Undecided;
        }
    }

    void dragged(Point from, const Pointer &pointer) override
    {
        if (m_mode == Mode::Undecided) {
            if (distance(m_origin, pointer.at) < Slip)
                return;
            decide(pointer.at);
            from = m_origin;
        }
        if (m_mode == Mode::Walls)
            drawWalls(from, pointer.at);
        else if (m_mode == Mode::Passage)
            carve(from, pointer.at);
        else if (m_mode == Mode::Blocks)
            paintBlocks(from, pointer.at);
        else if (m_mode == Mode::End)
            carryEnd(cellUnder(grid(), pointer.at));
    }

    void released(const Pointer &pointer) override
    {
        const Mode mode = std::exchange(m_mode, Mode::Up);
        if (mode == Mode::End)
            dropEnd(cellUnder(grid(), pointer.at));
        const std::optional<Wall> wall = wallNear(grid(), m_origin, WallReach);
        if (mode == Mode::Undecided && wall) {
            const bool opens = !maze().isOpen(*wall);
            edit(opens ? Text::tr("Remove Wall") : Text::tr("Add Wall"),
                 [&](MazeEditor &editor) { editor.setOpen(*wall, opens); });
        }
    }

    /// A drag from a corner, or along a grid line, draws walls. Any other carves.
    void decide(Point to)
    {
        m_mode = Mode::Passage;
        if (const std::optional<Point> corner = cornerNear(grid(), m_origin, WallReach)) {
            m_mode = Mode::Walls;
            m_corner = *corner;
        } else if (const std::optional<Wall> wall = wallNear(grid(), m_origin, 0.22)) {
            const Edge edge = grid().geometry().edge(*wall);
            const double alignment =
                dot(normalised(edge.to - edge.from), normalised(to - m_origin));
            if (std::abs(alignment) > 0.7) {
                m_mode = Mode::Walls;
                m_corner = alignment > 0 ? edge.from : edge.to;
            }
        }
    }

    void drawWalls(Point from, Point to)
    {
        edit(Text::tr("Draw Walls"), [&](MazeEditor &editor) {
            for (const Point point : pointsAlong(from, to)) {
                // The corner changes only once the pointer is well on its way to the next.
                const WallRun run = wallsAlong(grid(), m_corner, point);
                if (distance(run.end, point) > 0.7 * distance(m_corner, point))
                    continue;
                for (const Wall wall : run.walls)
                    editor.setOpen(wall, false);
                m_corner = run.end;
            }
        });
    }

    void carve(Point from, Point to)
    {
        edit(Text::tr("Carve Passage"), [&](MazeEditor &editor) {
            const std::vector<CellId> cells = cellsAlong(grid(), from, to);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                if (const std::optional<Side> side =
                        grid().sideTowards(cells[index - 1], cells[index]))
                    editor.setOpen({cells[index - 1], *side}, true);
            }
            // Going in or out through the border opens it.
            const std::vector<Point> points = pointsAlong(from, to);
            for (std::size_t index = 1; index < points.size(); ++index) {
                if ((cellUnder(grid(), points[index - 1]) == NoCell)
                    == (cellUnder(grid(), points[index]) == NoCell))
                    continue;
                const std::optional<Wall> wall =
                    wallNear(grid(), between(points[index - 1], points[index]), WallReach);
                if (wall && grid().borderSides(wall->cell).has(wall->side))
                    editor.setOpen(*wall, true);
            }
        });
    }

    void paintBlocks(Point from, Point to)
    {
        edit(m_laysBlocks ? Text::tr("Lay Blocks") : Text::tr("Remove Blocks"),
             [&](MazeEditor &editor) {
                 for (const CellId cell : cellsAlong(grid(), from, to))
                     editor.setSolid(cell, m_laysBlocks);
             });
    }

    Ends endsWithCarriedAt(CellId cell) const
    {
        Ends ends = m_endsBefore;
        (ends.start == m_end ? ends.start : *std::ranges::find(ends.goals, m_end)) = cell;
        return ends;
    }

    Text nameOfMove() const
    {
        return m_endsBefore.start == m_end ? Text::tr("Move Start") : Text::tr("Move Goal");
    }

    /// On its way an end leaves blocks and the border as they are.
    void carryEnd(CellId cell)
    {
        if (!maze().isFree(cell))
            return;
        m_carriedTo = cell;
        edit(nameOfMove(), [&](MazeEditor &editor) { editor.setEnds(endsWithCarriedAt(cell)); });
        m_endsShown = maze().ends();
    }

    /// With NoCell it is dropped where it was last shown.
    void dropEnd(CellId cell)
    {
        // Something else has changed the maze during the drag.
        if (std::exchange(m_grid, nullptr) != maze().sharedGrid() || maze().ends() != m_endsShown)
            return;
        if (cell == NoCell)
            cell = m_carriedTo;
        editEnds(document(), toQString(nameOfMove()), m_endsBefore, endsWithCarriedAt(cell), cell,
                 gesture());
    }

    Mode m_mode = Mode::Up;
    Point m_origin;
    Point m_corner;
    bool m_laysBlocks = true;
    CellId m_end = NoCell;
    CellId m_carriedTo = NoCell;
    Ends m_endsBefore;
    Ends m_endsShown;
    GridPtr m_grid;
};

} // namespace

ToolType penTool()
{
    return {"pen", Text::tr("Pen"), Qt::Key_P,
            Text::tr("Click a wall to toggle it. Drag along lines to draw, through cells to carve. "
                     "Drag S or G to move it."),
            createTool<PenTool>};
}

} // namespace mazewright
