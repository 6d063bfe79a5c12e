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
                .guides = guides,
                .progress = progress};
    }
    /// On the page or at the width that the options ask for.
    Sheet sheet(const WriteOptions &options) const;
    /// Says so if cells of this many millimetres are too small for the photograph.
    void checkCellSize(double cellSize, Notes &notes) const;

    Maze maze;
    Look look;
    QString title;
    Route route;
    bool isPlain;
    Guides guides;
    Progress *progress;
};

} // namespace mazewright
