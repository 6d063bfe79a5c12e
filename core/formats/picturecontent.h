#pragma once

#include "formats/format.h"
#include "print/sheet.h"

namespace mazewright {

/// What an exported picture or page shows, once the options have been applied to the puzzle.
struct PictureContent
{
    PictureContent(const Puzzle &puzzle, const WriteOptions &options, Notes &notes);

    Figure figure() const
    {
        return {.maze = maze,
                .look = look,
                .route = &route,
                .wallsOnly = isPlain,
                .inkOnly = hasBlackMarkers,
                .guides = guides,
                .progress = progress,
                .floor = floor};
    }
    /// On the page or at the width that the options ask for.
    Sheet sheet(const WriteOptions &options) const;
    void draw(const Sheet &sheet, Canvas &canvas) const;
    /// Notes what would spoil the print, if a cell is this many millimetres wide.
    void check(double cellSize, Notes &notes) const;

    Maze maze;
    Look look;
    QString title;
    Route route;
    bool isPlain;
    Guides guides;
    Progress *progress;
    /// The puzzle's own, unless the options ask for the bare maze.
    std::optional<Page> page;
    Ink ink;
    bool hasBlackMarkers;
    std::optional<int> floor;
};

} // namespace mazewright
