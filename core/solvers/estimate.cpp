#include "solvers/estimate.h"

#include <span>

namespace mazewright {
namespace {

Rect boundsOf(std::span<const Point> points)
{
    Rect bounds = Rect::around(points.front());
    for (const Point point : points)
        bounds = bounds.including(point);
    return bounds;
}

/// Splits the largest box across its longer side until there are enough, or each is one point.
std::vector<Rect> boxesAround(std::vector<Point> points)
{
    constexpr std::size_t mostBoxes = 16;
    const auto extent = [](Rect box) { return std::max(box.width(), box.height()); };

    std::vector<std::span<Point>> groups{points};
    std::vector<Rect> boxes{boundsOf(points)};
    while (boxes.size() < mostBoxes) {
        const auto largest = std::ranges::max_element(boxes, {}, extent) - boxes.begin();
        const Rect box = boxes[largest];
        if (extent(box) == 0)
            break;
        const std::span<Point> group = groups[largest];
        const auto isInFirstHalf = [box](Point point) {
            return box.width() >= box.height() ? point.x < box.centre().x
                                               : point.y < box.centre().y;
        };
        const auto middle = std::ranges::partition(group, isInFirstHalf).begin();
        groups[largest] = {group.begin(), middle};
        boxes[largest] = boundsOf(groups[largest]);
        groups.emplace_back(middle, group.end());
        boxes.push_back(boundsOf(groups.back()));
    }
    return boxes;
}

} // namespace

Option heuristicOption()
{
    return {"heuristic", Text::tr("Heuristic"),
            Option::Choices{
                {"auto", Text::tr("Best for the grid")},
                {"manhattan", Text::tr("Manhattan")},
                {"octile", Text::tr("Octile")},
                {"euclidean", Text::tr("Straight line")},
                {"chebyshev", Text::tr("Chebyshev")},
            }};
}

Metric admissibleMetric(const SolverContext &context)
{
    if (!context.board.maze().grid().isLattice())
        return Metric::Euclidean;
    return context.diagonal ? Metric::Octile : Metric::Manhattan;
}

Metric chosenMetric(const SolverContext &context, const OptionValues &options)
{
    const std::string_view choice = options.choice("heuristic");
    if (choice == "manhattan")
        return Metric::Manhattan;
    if (choice == "octile")
        return Metric::Octile;
    if (choice == "euclidean")
        return Metric::Euclidean;
    if (choice == "chebyshev")
        return Metric::Chebyshev;
    return admissibleMetric(context);
}

Estimate::Estimate(const Grid &grid, const std::vector<CellId> &targets, Metric metric)
    : m_metric(metric)
{
    std::vector<Point> locations;
    locations.reserve(targets.size());
    grid.withAdjacency([&](const auto &adjacency) {
        for (const CellId target : targets)
            locations.push_back(adjacency.location(target));
    });
    m_boxes = boxesAround(std::move(locations));
}

} // namespace mazewright
