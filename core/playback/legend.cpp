#include "playback/legend.h"

#include "drawing/theme.h"
#include "qtbase/qtext.h"

#include <array>

namespace mazewright {

Legend legendOf(const Figure &figure, const std::vector<Mark> &marks)
{
    if (!figure.overlay)
        return {};
    Legend legend;
    const auto add = [&legend](const QColor &colour, const Text &name) {
        legend.append({colour, toQString(name)});
    };
    if (figure.route && !figure.route->isEmpty())
        add(figure.look.solutionColour, Text::tr("Path"));
    else
        add(theme::Current, Text::tr("Current"));
    for (const Mark mark : marks)
        add(theme::colourOf(mark), nameOf(mark));
    if (figure.maze.hasCosts()) {
        add(theme::Mud, Text::tr("Mud"));
        add(theme::Water, Text::tr("Water"));
    }
    return legend;
}

QColor laneColour(int number)
{
    // From Okabe and Ito's palette for colour-blind viewers.
    constexpr std::array<QRgb, 6> colours{0x0072b2, 0xe69f00, 0x009e73,
                                          0xcc79a7, 0x222222, 0x56b4e9};
    return colours[(number - 1) % colours.size()];
}

} // namespace mazewright
