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
        bench().game.step(direction);
        return true;
    }

private:
    void pressed(const Pointer &pointer) override { bench().game.walkTowards(pointer.at); }

    void dragged(Point from, const Pointer &pointer) override
    {
        for (const Point point : pointsAlong(from, pointer.at))
            bench().game.walkTowards(point);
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
            .kind = ToolType::Kind::Marks};
}

} // namespace mazewright
