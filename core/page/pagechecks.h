#pragma once

#include "base/text.h"
#include "page/drawpage.h"

namespace mazewright {

// What would spoil a printed page. Each fault says what to change. These need a QGuiApplication.

struct MazePlace;

struct PageRules
{
    double smallestTypePoints = 5;
    double leastDpi = 150;
    /// Texts and mazes must stay in here. Without it, on the page.
    std::optional<Rect> safeArea;
};

/// Missing characters, small type, coarse bitmaps, and what lies too near the edge.
std::vector<Text> faultsOfItems(const Page &page, const PageRules &rules);

bool coversWalls(const PageItem &item, const Figure &figure, const MazePlace &place);

/// The items that lie over a wall of the maze that is the page's item of this index, and its own
/// pictures if they are too coarse.
std::vector<Text> faultsAroundMaze(const Page &page, std::size_t index, const Figure &figure,
                                   const PageRules &rules);

/// Type in the cells or under the maze that is too small at this many millimetres a cell.
std::vector<Text> faultsOfRules(const Figure &figure, double cellSize, const PageRules &rules);

/// Empty if the text is fine.
Text missingGlyphsFault(const QString &text, const QString &font = {});

} // namespace mazewright
