#pragma once

#include "formats/scan/strokes.h"

#include <QVector3D>

#include <array>

namespace mazewright {

/// What a tile of a picture looks like, with its texture evened out. A colour is red, green and
/// blue, each up to 255.
struct TileColours
{
    /// Three by three, in reading order.
    std::array<QVector3D, 9> patches;
    /// That of most of them, past a dot or a line through the middle.
    QVector3D colour;
};

/// A tile that reaches past the edge of the RGB32 picture looks like the part within it.
TileColours coloursOfTile(const QImage &picture, const Spacing &across, const Spacing &down,
                          int column, int row);

/// The few colours that most tiles have, the darkest first.
std::vector<QVector3D> paletteOf(const std::vector<TileColours> &tiles);

/// Tells walls from floors by which colour of a palette they are nearer to.
class ColourSplit
{
public:
    /// What is less open than this is a wall.
    static constexpr float LeastForFloor = 0.45F;

    /// Each colour of the palette against the others and the dark half against the light, all both
    /// ways round.
    static std::vector<ColourSplit> allOf(const std::vector<QVector3D> &palette);

    /// From 0 for a wall's colour to 1 for a floor's. One that is like neither is a thing, and so
    /// stands on a floor.
    float opennessOf(QVector3D colour) const;
    bool isWall(QVector3D colour) const { return opennessOf(colour) < LeastForFloor; }
    bool areWallsDarkest() const { return m_areWallsDarkest; }
    const std::vector<QVector3D> &walls() const { return m_walls; }

private:
    std::vector<QVector3D> m_walls;
    std::vector<QVector3D> m_floors;
    bool m_areWallsDarkest = false;
};

} // namespace mazewright
