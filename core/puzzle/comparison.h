#pragma once

#include "grid/point.h"
#include "solvers/solverrun.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

/// A race as it was left: all that it takes to set it up again on its maze.
struct Comparison
{
    static constexpr int MostViews = 6;
    static constexpr int LongestCaption = 500;

    struct View
    {
        SolverChoice solver;
        /// From 1 to MostViews, and different for each. It also picks the colour.
        int number = 0;

        bool operator==(const View &) const = default;
    };
    struct Zoom
    {
        /// In pixels per cell.
        double scale = 1;
        Point centre;

        bool operator==(const Zoom &) const = default;
    };

    std::vector<View> views;
    QString caption;
    /// The number of the view that the inspector explains; 0 if it is closed.
    int inspected = 0;
    std::uint64_t step = 0;
    /// In steps a second. Infinite for full speed.
    double speed = 30;
    /// Where the user has docked the views, as Qt stores that. Empty if they are tiled evenly.
    QByteArray layout;
    /// Missing if the whole maze is fitted into each view.
    std::optional<Zoom> zoom;

    bool operator==(const Comparison &) const = default;
};

} // namespace mazewright
