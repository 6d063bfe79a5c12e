#include "tools/tool.h"

namespace mazewright {
namespace {

class PlayTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override { return previewOfCell(pointer.at); }

    void setChosen(bool isChosen) override
    {
        // A solver's marks would give the way away.
        if (isChosen && !bench().race.lanes().empty())
            bench().playback.stop();
        bench().game.setOn(isChosen);
    }

    bool reset() override
    {
        const std::optional<Trail> &trail = bench().game.trail();
        const bool hasMoved = trail && trail->moves() > 0;
        if (hasMoved)
            bench().game.setOn(true);
        return hasMoved;
    }

    bool steer(Point direction) override
    {
        if (direction == Point())
            bench().game.act();
        else
            bench().game.step(direction);
        return true;
    }

private:
    void pressed(const Pointer &pointer) override { bench().game.pointAt(pointer.at); }

    void dragged(Point from, const Pointer &pointer) override
    {
        const std::optional<Trail> &trail = bench().game.trail();
        for (const Point point : pointsAlong(from, pointer.at)) {
            // A pointer that was left behind at a portal must not pull the player back through it.
            if (trail
                && cellUnder(grid(), point) != maze().rules().linkedTo(trail->standing().cell))
                bench().game.walkTowards(point);
        }
    }
};

} // namespace

ToolType playTool()
{
    return {.id = "play-maze",
            .name = Text::tr("Play the Maze"),
            .key = Qt::Key_Y,
            .hint = Text::tr("Trace the maze with the mouse or the arrow keys. Esc starts again."),
            .create = createTool<PlayTool>,
            .kind = ToolType::Kind::Marks,
            .label = Text::tr("Play", "under a tool's icon")};
}

} // namespace mazewright
