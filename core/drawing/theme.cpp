#include "drawing/theme.h"

#include <cmath>
#include <numbers>

namespace mazewright::theme {

QRgb colourOf(Mark mark)
{
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Visited:
        return 0xffbcdcf5;
    case Mark::Frontier:
        return 0xffee9b14;
    case Mark::Stack:
    case Mark::Trail:
        return 0xfffad58a;
    case Mark::Dead:
        return 0xffb4bac4;
    case Mark::BlackHole:
        return 0xff7d7594;
    case Mark::VisitedFromGoal:
        return 0xfff3cfe2;
    case Mark::FrontierFromGoal:
        return 0xffb85c92;
    case Mark::Kept:
        return 0xffe6ebf0;
    case Mark::Helper:
        return 0xffc9ced6;
    }
    return 0xffffffff;
}

QRgb setColour(CellId member)
{
    // The golden angle keeps neighbouring numbers far apart in hue.
    const double hue = std::fmod(member * std::numbers::phi, 1.0);
    return QColor::fromHslF(float(hue), 0.65F, 0.72F + 0.06F * float(member % 3)).rgb();
}

QRgb heatColour(double share)
{
    constexpr std::array<QRgb, 5> stops{0xfffff6c8, 0xffa9dfb4, 0xff55b9c6, 0xff3f87c0, 0xff5257ad};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t index = std::min(std::size_t(place), stops.size() - 2);
    return blend(stops[index], stops[index + 1], unsigned((place - double(index)) * 256));
}

QRgb cellColour(const Figure &figure, CellId cell, QRgb floor)
{
    if ((figure.overlay && figure.overlay->current == cell)
        || (figure.heat && figure.heat->to(cell) == 0))
        return Current;

    const int cost = figure.wallsOnly ? PlainCost : figure.maze.cost(cell);
    QRgb ground = floor;
    if (cost != PlainCost)
        ground = cost < WaterCost ? Mud : Water;
    const auto onGround = [&](QRgb colour) {
        return cost == PlainCost ? colour : blend(colour, ground, 100);
    };

    if (figure.overlay && !figure.overlay->notes.empty() && figure.overlay->notes[cell].colour != 0)
        return figure.overlay->notes[cell].colour;
    if (figure.setColours && (*figure.setColours)[cell] != 0)
        return (*figure.setColours)[cell];
    if (const Mark mark = figure.overlay ? figure.overlay->marks[cell] : Mark::None;
        mark != Mark::None) {
        // Orange on water would mix to the colour of mud. The symbols still tell the terrain.
        const bool isWarm = mark == Mark::Frontier || mark == Mark::Stack || mark == Mark::Trail;
        return isWarm ? colourOf(mark) : onGround(colourOf(mark));
    }
    if (figure.heat && figure.heat->to(cell) != Distances::Unreachable) {
        const double farthest = std::max(1U, figure.heat->to(figure.heat->farthest()));
        return onGround(heatColour(figure.heat->to(cell) / farthest));
    }
    return ground;
}

} // namespace mazewright::theme
