#include "analysis/levelscale.h"

#include "maze/distances.h"

namespace mazewright {

double typicalScore(int level)
{
    const double step = levelNumbered(LevelCount).typical - levelNumbered(LevelCount - 1).typical;
    return levelNumbered(std::min(level, LevelCount)).typical
           + step * std::max(0, level - LevelCount);
}

Text nameOfLevel(int level)
{
    if (level <= LevelCount)
        return levelNumbered(level).name;
    return level == HardestLevel ? Text::tr("Grand master") : Text::tr("Master");
}

std::optional<double> scoreOf(const Maze &maze)
{
    const std::optional<Difficulty> difficulty = rateDifficulty(maze, solutionOf(maze));
    return difficulty ? std::optional(difficulty->score()) : std::nullopt;
}

Text describeLevelChange(double before, double after)
{
    const Level &was = levelOfScore(before);
    const Level &is = levelOfScore(after);
    if (was.number == is.number)
        return {};
    return Text::tr("with these ends the maze is of level %1 (%2), no longer %3 (%4)")
        .arg(is.number)
        .arg(is.name)
        .arg(was.number)
        .arg(was.name);
}

} // namespace mazewright
