#include "book/entryplan.h"

#include "analysis/levelscale.h"
#include "base/catalogue.h"
#include "book/bookoutlines.h"
#include "making/ruledrequest.h"

namespace mazewright {

namespace {

/// From near the bottom of the first level's band to near the top of the last one's.
double scoreOnRamp(const Section &section, int turn)
{
    const double margin = section.lastLevel < section.firstLevel ? -4 : 4;
    const double first = typicalScore(section.firstLevel) - margin;
    const double last = typicalScore(section.lastLevel) + margin;
    const double share = section.count > 1 ? double(turn) / (section.count - 1) : 0.5;
    return std::round(10 * (first + share * (last - first))) / 10;
}

double scoreInBook(const Book &book, const Section &section, int turn)
{
    if (!book.hasOneRamp)
        return scoreOnRamp(section, turn);
    Section whole{.count = 0};
    int before = 0;
    for (const Section &each : book.sections) {
        if (!each.ramps || each.firstLevel == 0)
            continue;
        if (each.id == section.id)
            before = whole.count;
        if (whole.count == 0)
            whole.firstLevel = each.firstLevel;
        whole.lastLevel = each.lastLevel;
        whole.count += each.count;
    }
    return scoreOnRamp(whole, before + turn);
}

int levelInSteps(const Section &section, int turn)
{
    const int span = std::abs(section.lastLevel - section.firstLevel) + 1;
    // With fewer mazes than levels, the first and the last level must still both appear.
    const int rise = section.count < span ? turn * (span - 1) / std::max(1, section.count - 1)
                                          : turn * span / section.count;
    return section.firstLevel + (section.lastLevel < section.firstLevel ? -rise : rise);
}

/// A picture needs many cells and makes the solution long, so the level only sets the size.
GridSpec gridForHiding(const EntryPlan &plan)
{
    const auto evenCells = [shortSide = 18 + 8 * plan.level](double ratio) {
        return 2 * int(shortSide * std::clamp(ratio, 1.0, 3.0) / 2);
    };
    return {"square", evenCells(plan.aspect), evenCells(0.95 / plan.aspect)};
}

/// Markers in proportion take about 0.46 of the root of the maze's area: above and below it or, in
/// a wide space, at its sides.
void makeRoomForLargeMarkers(MazeRequest &request, double space)
{
    const bool isWide = space > 1.4 && request.recipe.ends == EndsPlacement::Standard;
    const double share = isWide ? -0.46 : 0.46 * space;
    const double root = (share + std::sqrt(share * share + 4 * space)) / 2;
    request.aspect = isWide ? std::max(1.3, root * root) : root * root;
    if (isWide)
        request.recipe.ends = EndsPlacement::Opposite;
}

/// Markers stand above and below the maze, and take more of the space from a small one.
double aspectInsideMarkers(const EntryPlan &plan, Look::Markers markers)
{
    if (markers != Look::Markers::Arrows && markers != Look::Markers::Pictures)
        return plan.aspect;
    const double markerRows = markers == Look::Markers::Pictures ? 5 : 2.5;
    const double rows =
        std::sqrt(0.8 * effortOfScore(plan.score.value_or(typicalScore(plan.level))) / plan.aspect);
    return plan.aspect * (1 + markerRows / rows);
}

} // namespace

EntryPlan planFor(const Book &book, const Section &section, int turn, double aspect)
{
    EntryPlan plan{.grid = section.grids[turn % section.grids.size()],
                   .outline = section.outlines[turn % section.outlines.size()],
                   .level = levelInSteps(section, turn),
                   .aspect = aspect,
                   .seed = Random::at(book.seed, section.id, turn).next(),
                   .turn = turn,
                   .hidesShape = section.hidesShapes,
                   .method = section.method};
    plan.fitsOutline = section.fitsOutlines && plan.outline != "none" && !plan.hidesShape;
    if (section.ramps && plan.level > 0) {
        plan.score = scoreInBook(book, section, turn);
        plan.level = levelOfScore(*plan.score).number;
    }
    return plan;
}

bool isSameShape(double aspect, double other)
{
    return std::abs(std::log(aspect / other)) < 0.12;
}

bool stillFits(const EntryPlan &made, const EntryPlan &wanted)
{
    return made.grid == wanted.grid && made.outline == wanted.outline && made.level == wanted.level
           && made.hidesShape == wanted.hidesShape && made.method == wanted.method
           && made.score == wanted.score && made.fitsOutline == wanted.fitsOutline
           && isSameShape(made.aspect, wanted.aspect);
}

MazeRequest requestFor(const Book &book, const EntryPlan &plan, const Look &look)
{
    const auto &[recipe, size] = plan.method;
    const std::optional<Outline> outline =
        outlineOfBook(book, plan.outline, plan.fitsOutline && plan.grid != "blocks");
    const bool hides = outline && plan.hidesShape;
    MazeRequest request{.grid = {hides ? gridForHiding(plan) : GridSpec{plan.grid.toStdString()}},
                        .recipe = recipe};
    request.recipe.seed = plan.seed;
    if (recipe.generator.empty())
        request.recipe.generator = Recipe().generator;
    if (hides || !findById(gridTypes(), request.grid.spec.id)->canWeave())
        request.recipe.weave = 0;
    if (size) {
        request.grid.spec.columns = size->width();
        request.grid.spec.rows = size->height();
    }
    if (hides) {
        request.hiddenPicture = outline;
        return request;
    }

    request.grid.outline = outline;
    if (plan.level > 0) {
        request.level = plan.level;
        request.score = plan.score;
        request.levelPicksSize = !size;
        request.levelPicksGenerator = recipe.generator.empty();

        request.aspect = aspectInsideMarkers(plan, look.markers);
        if (look.markerSize == Look::InProportion)
            makeRoomForLargeMarkers(request, plan.aspect);
        // The legend of any rules stands under the maze.
        request.aspect *= asksForRules(request) ? 1.2 : 1;
    } else if (!size) {
        request.sizeForRules();
    }
    return request;
}

} // namespace mazewright
