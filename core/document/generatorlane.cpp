#include "generatorlane.h"

#include "qtext.h"

namespace mazewright {

GeneratorLane::GeneratorLane(const MazeDocument &document, std::unique_ptr<Timeline> timeline)
    : Lane(document)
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

QString GeneratorLane::status() const
{
    return describeCounters(run().generator().counters);
}

void GeneratorLane::showResult(bool isShown)
{
    m_result = isShown ? std::optional(run().result()) : std::nullopt;
}

} // namespace mazewright
