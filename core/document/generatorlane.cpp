#include "generatorlane.h"

#include "qtext.h"

namespace mazewright {

GeneratorLane::GeneratorLane(const MazeDocument &document, const GridPtr &grid,
                             const Recipe &recipe)
    : Lane(document)
{
    setTimeline(std::make_unique<Timeline>(
        [grid, recipe] { return std::make_unique<GeneratorRun>(grid, recipe); }));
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

QString GeneratorLane::status() const
{
    return describeCounters(run().generator().counters);
}

void GeneratorLane::showResult(bool isShown)
{
    m_result = isShown ? std::optional(run().result()) : std::nullopt;
}

} // namespace mazewright
