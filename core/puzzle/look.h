#pragma once

#include "base/named.h"
#include "puzzle/photo.h"

#include <QByteArray>
#include <QColor>

namespace mazewright {

/// How a maze is drawn. Stored in its file, and the same on screen and on paper.
struct Look
{
    enum class Style {
        Walls,
        /// Curved passages with space between them. Blocks are always drawn as blocks.
        Corridors,
    };
    enum class Joins { Square, Round };
    /// Roads and rivers mark the passages; hedges and stones take the place of plain walls.
    enum class Paths { Plain, Road, River, Hedge, Stones };
    enum class Markers { Letters, Arrows, Dots, Pictures, None };

    static const NamedValues<Style> &styles();
    static const NamedValues<Joins> &joinKinds();
    static const NamedValues<Paths> &pathKinds();
    static const NamedValues<Markers> &markerKinds();

    static constexpr int ThinnestWall = 2;
    static constexpr int ThickestWall = 40;
    static constexpr int InProportion = 0;
    static constexpr int LargestMarker = 2000;

    Style style = Style::Walls;
    Joins joins = Joins::Square;
    /// As a percentage of a cell's width.
    int wallThickness = 10;
    QColor wallColour = Qt::black;
    QColor floorColour = Qt::white;
    QColor solutionColour{0xc8, 0x3c, 0x14};
    /// The solution fills its passages, which brings out a hidden picture.
    bool fillsSolution = false;
    Markers markers = Markers::Letters;
    /// SVG or PNG, for Markers::Pictures.
    QByteArray startPicture;
    QByteArray goalPicture;
    /// Takes the place of the wall thickness and the style. Blocks ignore it.
    Photo photo;
    Paths paths = Paths::Plain;
    /// Of arrows and pictures outside the maze, as a percentage of the usual, or InProportion to
    /// the maze.
    int markerSize = 100;
    /// START and FINISH stand beside the openings.
    bool showsWords = false;
    /// The legend of a maze's rules stands under it.
    bool explainsRules = true;

    /// Letters inside the cells would be lost in a picture, so arrows take their place.
    void pointOutEnds()
    {
        if (markers == Markers::Letters)
            markers = Markers::Arrows;
    }
    double wallWidth() const { return wallThickness / 100.0; }
    bool operator==(const Look &) const = default;
};

} // namespace mazewright
