#include "grid/picking.h"
#include "qtbase/qtext.h"
#include "rules/ruleedits.h"
#include "tools/tool.h"

namespace mazewright {

namespace {

/// A press picks a spot and the release acts, since only then is a click told from a drag.
class RuleTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        Preview preview{.removes = pointer.shift};
        for (const std::optional<Spot> &spot :
             {m_pressed, m_firstEnd,
              m_pressed ? spotLike(*m_pressed, pointer.at) : spotAt(pointer.at)}) {
            if (spot && spot->to == NoCell)
                preview.cells.push_back(spot->from);
            else if (spot && grid().sideTowards(spot->from, spot->to))
                preview.walls.push_back({spot->from, *grid().sideTowards(spot->from, spot->to)});
        }
        return preview;
    }

    bool reset() override
    {
        m_pressed.reset();
        return std::exchange(m_firstEnd, std::nullopt).has_value();
    }

private:
    std::optional<Spot> cellAt(Point at) const
    {
        const CellId cell = cellUnder(grid(), at);
        return cell == NoCell ? std::nullopt : std::optional(Spot{cell});
    }

    /// From the cell under the pointer through its nearest side.
    std::optional<Spot> wallAt(Point at, double reach) const
    {
        const CellId cell = cellUnder(grid(), at);
        std::optional<Spot> best;
        for (const Side side : cell == NoCell ? SideSet() : grid().innerSides(cell)) {
            if (const double gap = distance(grid().geometry().edge({cell, side}).middle(), at);
                gap < reach) {
                reach = gap;
                best = Spot{cell, grid().neighbour({cell, side})};
            }
        }
        return best;
    }

    std::optional<Spot> spotLike(Spot other, Point at) const
    {
        return other.to == NoCell ? cellAt(at) : wallAt(at, 2);
    }

    /// That of a piece that is there, or else where a new one would go.
    std::optional<Spot> spotAt(Point at) const
    {
        const bool placesInWall = standsInWall(bench().rulePiece);
        if (const std::optional<Spot> wall = wallAt(at, 0.28);
            wall && (placesInWall || hasPieceAt(maze().rules(), *wall)))
            return wall;
        const std::optional<Spot> cell = cellAt(at);
        return placesInWall && cell && !hasPieceAt(maze().rules(), *cell) ? wallAt(at, 2) : cell;
    }

    void pressed(const Pointer &pointer) override { m_pressed = spotAt(pointer.at); }

    void released(const Pointer &pointer) override
    {
        const std::optional<Spot> from = std::exchange(m_pressed, std::nullopt);
        const std::optional<Spot> firstEnd = std::exchange(m_firstEnd, std::nullopt);
        const std::optional<Spot> to = from ? spotLike(*from, pointer.at) : std::nullopt;
        if (!to)
            return;
        const Piece piece = bench().rulePiece;
        const bool hasMoved = to->eitherWay() != from->eitherWay();
        const bool isThere = hasPieceAt(maze().rules(), *from);
        if (pointer.shift)
            change(Text::tr("Remove Rule"),
                   [&](MazeEditor &editor) { removePiece(editor, *from); });
        else if (isThere && hasMoved)
            change(Text::tr("Move Rule"),
                   [&](MazeEditor &editor) { movePiece(editor, *from, *to); });
        else if (isThere && (piece != Piece::Text || from->to != NoCell))
            change(Text::tr("Change Rule"), [&](MazeEditor &editor) { turnPiece(editor, *from); });
        else if (!joinsTwoCells(piece))
            place(*to);
        else if (hasMoved || firstEnd)
            place({(hasMoved ? from : firstEnd)->from, to->from});
        else
            m_firstEnd = from;
    }

    void place(Spot spot)
    {
        change(Text::tr("Place Rule"), [&](MazeEditor &editor) {
            placePiece(editor, bench().rulePiece, spot,
                       bench().ruleText.simplified().toStdString());
        });
    }

    /// Never mirrored.
    void change(const Text &step, const std::function<void(MazeEditor &)> &act) const
    {
        document().edit(toQString(step), act, gesture());
    }

    std::optional<Spot> m_pressed;
    /// Of a stair or a portal that is placed by two clicks.
    std::optional<Spot> m_firstEnd;
};

} // namespace

ToolType ruleTool()
{
    return {.id = "rule",
            .name = Text::tr("Keys, Doors and Texts"),
            .key = Qt::Key_Z,
            .hint = Text::tr(
                "Click to place what the Rules tab says. Drag a piece to move it, click it to "
                "turn or renumber it, and Shift+click to remove it."),
            .create = createTool<RuleTool>,
            .kind = ToolType::Kind::Shapes,
            .obstacle =
                [](const Grid &grid) {
                    return grid.hasBlocks() ? Text::tr("rules need a grid with thin walls")
                                            : Text();
                },
            .label = Text::tr("Keys", "under a tool's icon")};
}

} // namespace mazewright
