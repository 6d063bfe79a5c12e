#include "making/ruledrequest.h"

#include "analysis/levelscale.h"
#include "base/catalogue.h"
#include "levels/sizing.h"
#include "maze/distances.h"
#include "rules/makerules.h"
#include "rules/rulekind.h"

namespace mazewright {

namespace {

bool isAroundSomething(const MazeRequest &request)
{
    return request.around || request.hiddenPicture;
}

bool leavesSizeToLevel(const MazeRequest &request)
{
    return request.level > 0 && request.levelPicksSize && !isAroundSomething(request);
}

/// Also gives the finished maze.
std::pair<PreparedMaze, Maze> withRulesOnce(MazeRequest bare, const Progress &progress)
{
    RulePlan plan = std::exchange(bare.recipe.rules, {});
    PreparedMaze prepared = bare.prepare(progress);
    const std::unique_ptr<GeneratorRun> run = prepared.start();
    run->finish(progress);
    const Maze first = prepared.finish(run->result());
    Recipe &recipe = prepared.details.recipe.value();
    const auto carve = [&](std::uint64_t seed) {
        MazeRequest other = bare;
        other.recipe = recipe;
        other.recipe.seed = seed;
        Maze maze = isAroundSomething(bare) ? other.make(progress).maze
                                            : generate(first.sharedGrid(), other.recipe, progress);
        if (bare.endsFrom && !isAroundSomething(bare))
            keepEnds(maze, *bare.endsFrom);
        return maze;
    };
    RuledMaze ruled =
        withRules(first, plan, {recipe.seed, carve, isAroundSomething(bare)}, progress);
    recipe.rules = std::move(plan);
    std::ranges::move(ruled.notes, std::back_inserter(prepared.details.notes));
    prepared.finish = [maze = ruled.maze](const Maze &) { return maze; };
    return {std::move(prepared), std::move(ruled.maze)};
}

/// Rules make a maze harder, so the bare one is aimed lower by as much as the last try was over.
PreparedMaze withRulesAtLevel(MazeRequest request, const Progress &progress)
{
    constexpr int mostTries = 6;
    const double target = request.score.value_or(typicalScore(request.level));
    std::optional<PreparedMaze> best;
    double bestScore = 0;
    request.score = target;
    for (int tries = 1; !best || (tries <= mostTries && std::abs(bestScore - target) > 3);
         ++tries) {
        try {
            auto [prepared, maze] = withRulesOnce(request, progress);
            const double score = scoreOf(maze).value_or(0);
            if (!best || std::abs(score - target) < std::abs(bestScore - target)) {
                best = std::move(prepared);
                bestScore = score;
            }
            request.score = std::clamp(*request.score - 0.8 * (score - target), 10.0, target);
        } catch (const Error &) {
            if (!best && tries == mostTries)
                throw;
            request.score = std::min(*request.score + 6, typicalScore(HardestLevel));
        }
    }
    if (const int level = levelOfScore(bestScore).number; level != levelOfScore(target).number)
        best->details.notes.push_back(
            Text::tr("with these rules the nearest maze found is of level %1").arg(level));
    return std::move(*best);
}

} // namespace

bool asksForRules(const MazeRequest &request)
{
    return !kindsAskedBy(request.recipe.rules).empty();
}

Text whyNotRules(const MazeRequest &request)
{
    const RulePlan &plan = request.recipe.rules;
    const GridType *type = findById(gridTypes(), request.grid.spec.id);
    const Generator *generator = findById(generators(), request.recipe.generator);
    if (!asksForRules(request) || !type)
        return {};
    if (request.recipe.braid > 0 || (generator && !generator->perfect))
        return Text::tr("rules start from a maze with no loops; do without braid, and use a "
                        "generator of perfect mazes");
    if (plan.floors > 1 && request.grid.hasOutline())
        return Text::tr("floors cannot have an outline");
    if (plan.trail && plan.hasNoWalls && request.recipe.weave > 0)
        return Text::tr("a maze with no walls cannot be woven");
    if (isAroundSomething(request) && movesWalls(plan))
        return Text::tr("only keys, checkpoints, a message or a trail with walls can go around a "
                        "drawn solution, a room or locks");
    const bool isSizeKnown =
        !leavesSizeToLevel(request) && !request.grid.hasOutline() && !type->hasRings;
    return whyNotPlan(plan, *type, isSizeKnown ? request.grid.cellCount() : 0);
}

PreparedMaze preparedWithRules(const MazeRequest &request, const Progress &progress)
{
    if (const Text reason = whyNotRules(request); !reason.isEmpty())
        throw Error(reason);
    if (!leavesSizeToLevel(request))
        return withRulesOnce(request, progress).first;
    if (!request.recipe.rules.fillsCells())
        return withRulesAtLevel(request, progress);
    // What is hard here is in the cells, and the level only says how many there are.
    MazeRequest sized = request;
    sized.sizeForRules();
    sized.level = 0;
    PreparedMaze prepared = withRulesOnce(sized, progress).first;
    prepared.details.isFromLevel = true;
    return prepared;
}

void MazeRequest::sizeForRules()
{
    const RulePlan &plan = recipe.rules;
    const int cells =
        usualCellsFor(plan) * (level > 0 && plan.questions.empty() ? 2 + level : 4) / 4;
    if (cells > 0 && grid.hasOutline())
        grid.sizeFor(cells);
    else if (cells > 0)
        grid.spec = sizedSpec(grid.spec, cells, plan.floors == 2 || plan.floors == 3 ? 0.5 : 0.9);
}

} // namespace mazewright
