#include "formats/scan/ruledtiles.h"

#include "formats/judging/outskirts.h"
#include "formats/scan/colouredends.h"
#include "formats/scan/colours.h"
#include "formats/scan/darksearch.h"
#include "formats/scan/ruling.h"

#include <algorithm>

namespace mazewright {

void proposeRuledTiles(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    const std::optional<std::array<Spacing, 2>> ruling = rulingOf(picture, options.progress);
    if (!ruling || !options.allowsSize(ruling->front().count, ruling->back().count))
        return;
    const auto &[across, down] = *ruling;
    const ColourInCell colourAt = coloursOf(picture, across, down);

    // Off the middle, where a letter may stand.
    constexpr Point plain{0.22, 0.22};
    const GridPtr grid = Grid::create({"blocks", across.count, down.count});
    std::vector<bool> solid(grid->cellCount());
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        const auto isDarkAt = [&](Point share) {
            const QRgb colour = colourAt(grid->position(tile), share);
            return std::max({qRed(colour), qGreen(colour), qBlue(colour)}) < 110;
        };
        solid[tile] =
            std::ranges::count_if(
                std::array<Point, 4>{{plain, {0.78, 0.22}, {0.22, 0.78}, {0.78, 0.78}}}, isDarkAt)
            > 2;
    }
    if (10 * std::ranges::count(solid, true) < std::ssize(solid))
        return;
    const Maze maze(grid, solid);

    int joints = 0;
    int ruled = 0;
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        for (const Side side : maze.passages(tile) & (SideSet::of(East) | SideSet::of(South))) {
            const Position at = grid->position(tile);
            const Point step =
                side == East ? Point{1 / across.pitch(), 0} : Point{0, 1 / down.pitch()};
            bool meetsLine = false;
            for (Point share = plain; !meetsLine && std::max(share.x, share.y) < 1.12;
                 share = share + step)
                meetsLine = areApart(colourAt(at, share), colourAt(at, plain));
            ++joints;
            ruled += int(meetsLine);
        }
    }
    if (joints < 4 || 20 * ruled < 19 * joints)
        return;

    const auto propose = [&](const Text &name, Maze marked, Proposal::Trust trust, double fit) {
        Notes notes{Text::tr("found %1 x %2 tiles, about %3 pixels apart")
                        .arg(across.count)
                        .arg(down.count)
                        .arg(qRound(across.pitch()))};
        markColouredEnds(marked, notes, colourAt);
        judge.add({name, std::move(marked), std::move(notes), trust, fit});
    };
    // So few light tiles may be a path through cells whose walls are among the lines.
    const bool isPath = 4 * std::ranges::count(solid, false) < std::ssize(solid);
    const bool mayBeInsideOut = hasRingRoad(maze);
    const Text dark = Text::tr("what is dark as walls");
    const double fit = isPath || mayBeInsideOut ? 0.6 : 1;
    const std::optional<Maze> freed = withoutDarkSearch(maze, colourAt);
    propose(dark, maze, isPath || freed ? Proposal::Trust::Guess : Proposal::Trust::Likely, fit);
    if (freed)
        propose(Text::tr("%1, in one colour only").arg(dark), *freed, Proposal::Trust::Guess, fit);
    // In the colours of a plot, the low values are the dark ones.
    const auto firstWall = CellId(std::ranges::find(solid, true) - solid.begin());
    const QRgb wall = colourAt(grid->position(firstWall), plain);
    if (mayBeInsideOut || !isGrey(wall)) {
        solid.flip();
        propose(Text::tr("what is light as walls"), Maze(grid, solid), Proposal::Trust::Guess,
                0.88);
    }
}

} // namespace mazewright
