#include "formats/picturecontent.h"

#include "drawing/wallweights.h"

namespace mazewright {

PictureContent::PictureContent(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
    : maze(puzzle.maze)
    , look(puzzle.look)
    , title(options.plain ? QString() : puzzle.title.simplified())
    , isPlain(options.plain)
    , guides(options.plotter == Plotter::Off ? options.guides : Guides())
    , progress(options.progress)
{
    if (options.plain) {
        look.wallColour = Qt::black;
        look.floorColour = Qt::white;
        look.markers = Look::Markers::None;
    }
    if (options.solution) {
        route = Route(maze.grid().geometry(), solutionOf(maze));
        if (route.isEmpty())
            notes.push_back(Text::tr("the maze has no solution to show"));
    }
}

Sheet PictureContent::sheet(const WriteOptions &options) const
{
    return options.page ? Sheet::onPage(figure(), !title.isEmpty(), *options.page)
                        : Sheet::around(figure(), !title.isEmpty(), options.width);
}

void PictureContent::checkCellSize(double cellSize, Notes &notes) const
{
    if (figure().showsPhoto() && cellSize < WallWeights::SmallestCell)
        notes.push_back(Text::tr("cells under 2 mm wide leave the walls little room to show the "
                                 "photograph; use fewer cells or a larger page"));
}

} // namespace mazewright
