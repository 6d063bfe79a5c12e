#include "playback/generatorlane.h"

#include "drawing/theme.h"
#include "generators/regions.h"
#include "playback/stepwords.h"
#include "qtbase/qtext.h"

namespace mazewright {

GeneratorLane::GeneratorLane(const MazeDocument &document, std::unique_ptr<Timeline> timeline,
                             PreparedMaze prepared)
    : Lane(document)
    , m_prepared(std::move(prepared))
{
    setTimeline(std::move(timeline));
}

Figure GeneratorLane::figure() const
{
    if (m_result)
        return {*m_result, document().puzzle().look};
    return {.maze = run().maze(),
            .look = document().puzzle().look,
            .overlay = &run().overlay(),
            .setColours = m_setColours.empty() ? nullptr : &m_setColours};
}

Legend GeneratorLane::legend() const
{
    if (m_setColours.empty() || m_result)
        return legendOf(figure(), run().generator().marks);
    return legendOf(figure(), {}) << Swatch{theme::setColour(0), tr("A colour for each set")};
}

std::vector<CodeLine> GeneratorLane::pseudocode() const
{
    std::vector<CodeLine> lines = run().generator().explanation.pseudocode;
    if (run().generator().braids && run().recipe().braid > 0)
        lines.push_back({0, Text::tr("open dead ends until the braid is met"), Deed::Braid});
    return lines;
}

QString GeneratorLane::lastStep() const
{
    return isAtEnd() ? tr("The maze is done.") : describeCarving(run());
}

// The sets are found afresh from the passages, so they are right after a step back too.
void GeneratorLane::follow(ChangeSet &changes)
{
    constexpr CellId mostCells = 200 * 200;
    const Maze &maze = run().maze();
    if (!run().generator().showsSets || maze.grid().cellCount() > mostCells)
        return;

    Regions regions(maze);
    std::vector<QRgb> byLeader(maze.grid().cellCount());
    m_setColours.resize(byLeader.size());
    for (CellId cell = 0; cell < byLeader.size(); ++cell) {
        QRgb &colour = byLeader[regions.sets.leader(cell)];
        if (colour == 0 && !maze.passages(cell).isEmpty())
            colour = theme::setColour(cell);
        if (std::exchange(m_setColours[cell], colour) != colour)
            changes.add(cell);
    }
}

QString GeneratorLane::name() const
{
    return toQString(run().generator().name);
}

std::function<Maze()> GeneratorLane::resultWork() const
{
    return [work = run().finishingWork(), finish = m_prepared.finish] { return finish(work()); };
}

void GeneratorLane::showResult(bool isShown)
{
    m_result = isShown && !isLarge() ? std::optional(resultWork()()) : std::nullopt;
}

void GeneratorLane::setResult(Maze maze)
{
    m_result = std::move(maze);
    emit changed(ChangeSet::everything());
}

// What is shown of blocks, or around constraints, is a second maze that follows the generator's.
bool GeneratorLane::isSlowToShow() const
{
    return isLarge() && &run().maze() != &run().Run::maze();
}

bool GeneratorLane::isLarge() const
{
    return run().maze().grid().cellCount() > 100'000;
}

} // namespace mazewright
