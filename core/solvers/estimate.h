#pragma once

#include "base/options.h"
#include "solvers/searcher.h"

#include <numbers>

namespace mazewright {

/// How to measure the distance between two locations.
enum class Metric { Manhattan, Octile, Euclidean, Chebyshev };

/// The option "heuristic", which chooses a metric.
Option heuristicOption();

/// The sharpest metric that never overestimates on this grid, with these moves.
Metric admissibleMetric(const SolverContext &context);
Metric chosenMetric(const SolverContext &context, const OptionValues &options);

/// The distance to the nearest of some targets, as if there were no walls.
///
/// Many targets are gathered into a few boxes, and the distance is to the nearest box. That keeps
/// it cheap. It is never more than the distance to a target, and it changes by no more than a
/// move's length, so with an admissible metric a search never has to expand a cell twice.
class Estimate
{
public:
    /// There must be a target.
    Estimate(const Grid &grid, const std::vector<CellId> &targets, Metric metric);

    MAZEWRIGHT_INLINE double from(Point location) const
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Rect &box : m_boxes) {
            const double dx = std::max({box.left - location.x, location.x - box.right, 0.0});
            const double dy = std::max({box.top - location.y, location.y - box.bottom, 0.0});
            least = std::min(least, measure(dx, dy));
        }
        return least;
    }

private:
    MAZEWRIGHT_INLINE double measure(double dx, double dy) const
    {
        switch (m_metric) {
        case Metric::Manhattan:
            return dx + dy;
        case Metric::Octile:
            return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
        case Metric::Chebyshev:
            return std::max(dx, dy);
        case Metric::Euclidean:
            break;
        }
        return length({dx, dy});
    }

    std::vector<Rect> m_boxes;
    Metric m_metric;
};

} // namespace mazewright
