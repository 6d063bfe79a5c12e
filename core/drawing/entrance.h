#pragma once

#include "drawing/figure.h"

namespace mazewright {

enum class EndKind { Start, Goal };

/// The goals, and then every start.
std::vector<std::pair<CellId, EndKind>> endsShownBy(const Figure &figure);

/// The open side of an end that leads outside, if it has one.
std::optional<Wall> entranceOf(const Maze &maze, CellId cell, EndKind kind);

/// Where the end's arrow or picture stands outside the maze. None if the look has no such marker,
/// or there is no place for it that leaves the maze uncovered; the cell is then marked instead.
std::optional<Rect> outerMarkerBox(const Figure &figure, CellId cell, EndKind kind);

/// Where START or FINISH stands, if the look has words and the end has an opening.
std::optional<Rect> wordBox(const Figure &figure, CellId cell, EndKind kind);

/// How far the markers reach out of the maze.
double markerReach(const Figure &figure);

} // namespace mazewright
