#include "design/room.h"
#include "qtbase/qtext.h"
#include "tools/spantool.h"
#include "tools/toolwork.h"

namespace mazewright {
namespace {

class RoomTool final : public SpanTool
{
public:
    using SpanTool::SpanTool;

    void setChosen(bool isChosen) override
    {
        if (isChosen)
            bench().editor.setShowsSketch(true);
    }

private:
    Preview span(Point from, const Pointer &to) const override
    {
        const Rect floor = floorBetween(grid(), from, to.at);
        const auto isFloor = [&](CellId cell) {
            return grid().contains(cell) && floor.contains(grid().geometry().centre(cell));
        };
        Preview outline;
        for (const CellId cell : cellsNearEdgeOf(floor)) {
            if (grid().hasBlocks()) {
                if (!isFloor(cell) && floor.grown(1).contains(grid().geometry().centre(cell)))
                    outline.cells.push_back(cell);
                continue;
            }
            for (Side side = 0; isFloor(cell) && side < grid().sideCount(cell); ++side) {
                if (!isFloor(grid().neighbour({cell, side})))
                    outline.walls.push_back({cell, side});
            }
        }
        return outline;
    }

    /// Only these are looked at on each move of the pointer, however large the room.
    std::set<CellId> cellsNearEdgeOf(const Rect &box) const
    {
        std::set<CellId> cells;
        for (const Rect &edge : {Rect{box.left, box.top, box.right, box.top},
                                 Rect{box.left, box.bottom, box.right, box.bottom},
                                 Rect{box.left, box.top, box.left, box.bottom},
                                 Rect{box.right, box.top, box.right, box.bottom}}) {
            for (const CellId cell : grid().geometry().cellsIn(edge.grown(1))) {
                if (grid().contains(cell))
                    cells.insert(cell);
            }
        }
        return cells;
    }

    void build(Point from, const Pointer &to) override
    {
        const Puzzle before = document().puzzle();
        const auto work = [before, floor = floorBetween(grid(), from, to.at),
                           doors = bench().roomDoors](const Progress &progress) {
            return withRoom(before.maze, before.sketch, floor, doors, progress);
        };
        const std::optional<MazeWithRoom> made =
            computeEdit(grid(), Text::tr("Building the room…"), work);
        if (!made || document().puzzle() != before)
            return;
        Puzzle puzzle = before;
        puzzle.maze = made->maze;
        puzzle.sketch = made->sketch;
        document().replace(toQString(Text::tr("Add Room")), std::move(puzzle));
    }
};

} // namespace

ToolType roomTool()
{
    return {.id = "room",
            .name = Text::tr("Room"),
            .key = Qt::Key_U,
            .hint = Text::tr("Drag out a room, then Generate a maze around it. The Sketch dock "
                             "sets how many doors it gets."),
            .create = createTool<RoomTool>,
            .kind = ToolType::Kind::Shapes};
}

} // namespace mazewright
