#include "playback/generatorlane.h"

#include "qtbase/qtext.h"

namespace mazewright {

GeneratorLane::GeneratorLane(const MazeDocument &document, std::unique_ptr<Timeline> timeline,
                             Finish finish)
    : Lane(document)
    , m_finish(std::move(finish))
{
    setTimeline(std::move(timeline));
}

Figure GeneratorLane::figure() const
{
    if (m_result)
        return {*m_result, document().puzzle().look};
    return {run().maze(), document().puzzle().look, &run().overlay()};
}

QString GeneratorLane::name() const
{
    return toQString(run().generator().name);
}

std::function<Maze()> GeneratorLane::resultWork() const
{
    return [work = run().finishingWork(), finish = m_finish] { return finish(work()); };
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
