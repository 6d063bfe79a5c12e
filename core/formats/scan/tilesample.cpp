#include "formats/scan/tilesample.h"

namespace mazewright {
namespace {

/// One side of some tiles, which can be moved.
struct TileEdge
{
    /// Of the one row or column this far outside. 0 is the outermost of the tiles.
    Tally tallyAt(int distance) const
    {
        std::array line = spacings;
        const int index = isBefore ? -distance : own().count - 1 + distance;
        line[axis] = {own().lineAt(index), own().lineAt(index + 1), 0, 1};
        return {sampleTiles(picture, line[0], line[1]).tiles, split};
    }

    /// Whether the outermost line is free, and a border lies behind it.
    bool isMargin() const
    {
        return own().count > 3 && tallyAt(0).walls == 0 && tallyAt(-1).isMostlyWall();
    }

    /// In tiles, up to the edge of the picture.
    double room() const
    {
        const int length = axis == 0 ? picture.width() : picture.height();
        return (isBefore ? own().from : length - own().to) / own().pitch();
    }

    void moveOut(int tiles) const
    {
        own() = {own().lineAt(isBefore ? -tiles : 0),
                 own().lineAt(own().count + (isBefore ? 0 : tiles)), 0, own().count + tiles};
    }
    Spacing &own() const { return spacings[axis]; }

    const QImage &picture;
    const ColourSplit &split;
    std::array<Spacing, 2> &spacings;
    int axis = 0;
    bool isBefore = false;
};

std::optional<TileSample> withEdgesMoved(const QImage &picture, const TileSample &found,
                                         const ColourSplit &split, void (*move)(const TileEdge &))
{
    std::array spacings{found.across, found.down};
    for (const int axis : {0, 1}) {
        for (const bool isBefore : {true, false})
            move({picture, split, spacings, axis, isBefore});
    }
    return spacings == std::array{found.across, found.down}
               ? std::nullopt
               : std::optional(sampleTiles(picture, spacings[0], spacings[1]));
}

} // namespace

TileSample sampleTiles(const QImage &picture, const Spacing &across, const Spacing &down)
{
    TileSample sample{across, down};
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column)
            sample.tiles.push_back(coloursOfTile(picture, across, down, column, row));
    }
    return sample;
}

Tally::Tally(const std::vector<TileColours> &tiles, const ColourSplit &split)
    : all(int(tiles.size()))
{
    for (const TileColours &tile : tiles) {
        const float openness = split.opennessOf(tile.colour);
        const bool isWall = openness < ColourSplit::LeastForFloor;
        const auto strays = int(std::ranges::count_if(tile.patches, [&](QVector3D patch) {
            const float own = split.opennessOf(patch);
            return isWall ? own > 0.65F : own < ColourSplit::LeastForFloor;
        }));
        walls += int(isWall);
        strayPatches += strays;
        unclear += int((openness > 0.2F && openness < 0.62F) || strays > (isWall ? 2 : 4));
    }
}

std::optional<TileSample> withTrueBorder(const QImage &picture, const TileSample &found,
                                         const ColourSplit &split)
{
    return withEdgesMoved(picture, found, split, [](const TileEdge &edge) {
        const auto isRagged = [](const Tally &line) { return line.strayPatches > line.all; };
        while (edge.own().count > 3 && isRagged(edge.tallyAt(0)))
            edge.moveOut(-1);
        if (edge.room() > 0.4 && edge.isMargin())
            edge.moveOut(-1);
        if (const Tally next = edge.tallyAt(1); edge.room() > 0.4 && next.walls > 0
                                                && !isRagged(next)
                                                && !edge.tallyAt(0).isMostlyWall())
            edge.moveOut(1);
    });
}

std::optional<TileSample> snappedToBorder(const QImage &picture, const TileSample &found,
                                          const ColourSplit &split)
{
    return withEdgesMoved(picture, found, split, [](const TileEdge &edge) {
        const Tally last = edge.tallyAt(0);
        // Where the walls' colour goes on outside, it is a table.
        if (!last.isMostlyWall() && edge.tallyAt(1).isMostlyWall()
            && !edge.tallyAt(2).isMostlyWall())
            edge.moveOut(1);
        else if (edge.isMargin())
            edge.moveOut(-1);
    });
}

} // namespace mazewright
