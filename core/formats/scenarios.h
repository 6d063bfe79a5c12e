#pragma once

#include "grid/grid.h"

#include <QString>

namespace mazewright {

/// A line of a Moving AI .scen file.
struct Scenario
{
    CellId start;
    CellId goal;
    /// The published length, with diagonal moves.
    double optimal;
};

/// Throws Error, naming the file and the line, if it is damaged or for a map of another size.
std::vector<Scenario> loadScenarios(const QString &path, const Grid &grid);

} // namespace mazewright
