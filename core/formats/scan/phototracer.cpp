#include "formats/scan/phototracer.h"

#include "formats/scan/colouredends.h"
#include "formats/scan/colours.h"
#include "formats/scan/markeddoors.h"
#include "formats/scan/tracing.h"
#include "reshape/blocklattice.h"

#include <QtMath>

#include <algorithm>
#include <ranges>

namespace mazewright {
namespace {

std::vector<double> everySecond(const std::vector<double> &lines)
{
    std::vector<double> kept;
    for (std::size_t index = 0; index < lines.size(); index += 2)
        kept.push_back(lines[index]);
    return kept;
}

double pitchOf(const std::vector<double> &lines)
{
    return (lines.back() - lines.front()) / double(lines.size() - 1);
}

struct GridLines
{
    std::vector<double> across;
    std::vector<double> down;
};

/// An axis with few walls shows its lines poorly, so square cells are tried as well.
std::vector<GridLines> gridsIn(const Straightened &view, const ReadOptions &options)
{
    const GridLines found{view.linesAlong(Qt::Horizontal, options.columns),
                          view.linesAlong(Qt::Vertical, options.rows)};
    if (found.across.empty() || found.down.empty())
        return {};
    const bool isWide = pitchOf(found.across) > pitchOf(found.down);
    const auto [fine, coarse] = std::minmax({pitchOf(found.across), pitchOf(found.down)});
    if ((isWide ? options.columns : options.rows) > 0 || coarse < 1.08 * fine)
        return {found};
    const Qt::Orientation axis = isWide ? Qt::Horizontal : Qt::Vertical;
    const double length = view.lengthOf(axis) - 2 * view.margin - view.wallWidth;
    const int count = std::max(1, qRound(length / fine));
    GridLines square = found;
    std::vector<double> &lines = isWide ? square.across : square.down;
    lines = count + 1 == std::ssize(lines) ? std::vector<double>() : view.linesAlong(axis, count);
    return lines.empty() ? std::vector{found} : std::vector{found, square};
}

/// Reads the walls along the lines of a straightened photograph.
class PhotoTracer
{
public:
    PhotoTracer(const Straightened &view, GridLines lines)
        : m_view(view)
        , m_across(std::move(lines.across))
        , m_down(std::move(lines.down))
        , m_maze(Grid::create({"square", int(m_across.size()) - 1, int(m_down.size()) - 1}),
                 Maze::Fill::Full)
    {}

    Proposal trace(const QImage &picture, LineTone tone, bool isSizeGiven)
    {
        const std::vector<Sample> samples = sampleWalls();
        double unclear = decideWalls(samples);
        std::optional<Maze> coarse = isSizeGiven ? std::nullopt : withoutSolutionGrid(m_maze);
        const bool isSolved = coarse.has_value();
        if (isSolved) {
            m_maze = std::move(*coarse);
            m_across = everySecond(m_across);
            m_down = everySecond(m_down);
            unclear = 0;
        } else if (m_view.wallWidth <= 0.25 * pitchOf(m_across) && !likenessOf(m_maze).isPerfect) {
            // A perfect maze lacks no wall, and what runs beside their places is its solution.
            unclear += shutStrayedWalls(samples);
            unclear += countPaleWalls(samples);
        }

        const Grid &grid = m_maze.grid();
        const Text name = Text::tr("%1 x %2 cells in a photograph or a sketch")
                              .arg(grid.columns())
                              .arg(grid.rows());
        Notes notes{Text::tr("found %1").arg(name)};
        if (unclear > 0)
            notes.push_back(Text::tr(
                "%n wall(s) could not be seen clearly, so compare the maze with the picture",
                nullptr, int(unclear)));
        const bool isCutOff = closeCutBorders(notes);
        const ColourInCell colourAt = [&](Position cell, Point share) {
            const QPointF at(std::lerp(m_across[cell.x], m_across[cell.x + 1], share.x),
                             std::lerp(m_down[cell.y], m_down[cell.y + 1], share.y));
            const QPoint pixel = m_view.toPhoto.map(at).toPoint();
            return picture.valid(pixel) ? picture.pixel(pixel) : QRgb();
        };
        openMarkedDoors(m_maze, notes, colourAt, 0);
        markColouredEnds(m_maze, notes, colourAt);

        // Cells are about square, and a border has few gaps. A coarse grid may fit by chance.
        const double stretch = std::abs(std::log(pitchOf(m_across) / pitchOf(m_down)));
        const double gaps =
            std::max(0.0, double(m_maze.openings().size()) - 4) / (grid.columns() + grid.rows());
        const double fit = 1 - 5 * unclear / double(samples.size()) - 0.02 * std::min(unclear, 5.0)
                           - (isSolved ? 0 : (0.7 + 30.0 / grid.cellCount()) * strayShare())
                           - std::max(0.0, stretch - 0.45) - gaps;
        const bool mayHideWalls =
            (tone == LineTone::Black || tone == LineTone::Dark) && hasBlackCell(colourAt);
        const bool isBlocks = m_view.wallWidth > 0.43 * pitchOf(m_across);
        // A title bar or the paper's own lines pass for more cells, whose border is cut off.
        const bool mayHaveMargin = isCutOff && !likenessOf(m_maze).isPerfect;
        const double bestFit =
            std::min(mayHideWalls ? 0.6 : 1,
                     unclear > 0 || mayHaveMargin || isSolved ? Proposal::FairFit : 1);
        // Those are the light walls of a maze on a dark ground, inside out.
        const bool isInsideOut = isBlocks && isFramed(m_maze, std::numeric_limits<int>::max());
        return {.name = name,
                .maze = isBlocks ? asBlocks() : m_maze,
                .notes = std::move(notes),
                .fit = isInsideOut ? 0 : std::clamp(fit, 0.0, bestFit)};
    }

private:
    /// The ink across a wall's place, at each pixel along it.
    struct Sample
    {
        Wall wall;
        std::vector<float> widths;
        float usual = 0;
    };

    /// How far from its line a wall's ink may lie.
    double reachOf(const std::vector<double> &lines) const
    {
        return std::min(m_view.wallWidth / 2 + 0.14 * pitchOf(lines), 0.4 * pitchOf(lines));
    }

    /// At least one pixel, within the view.
    std::pair<int, int> pixelsOf(double from, double to, Qt::Orientation axis) const
    {
        const int first = std::clamp(qRound(from), 0, m_view.lengthOf(axis) - 1);
        return {first, std::clamp(qRound(to), first + 1, m_view.lengthOf(axis))};
    }

    std::pair<int, int> insideOf(int index, Qt::Orientation axis) const
    {
        const std::vector<double> &lines = axis == Qt::Horizontal ? m_across : m_down;
        return pixelsOf(lines[index] + reachOf(lines), lines[index + 1] - reachOf(lines), axis);
    }

    /// Further out by `leeway`, as a share of the pitch.
    Sample sampleOf(Wall wall, double leeway) const
    {
        const Position at = m_maze.grid().position(wall.cell);
        const bool isLevel = wall.side == North || wall.side == South;
        const Qt::Orientation axis = isLevel ? Qt::Horizontal : Qt::Vertical;
        const double line = isLevel ? m_down[at.y + int(wall.side == South)]
                                    : m_across[at.x + int(wall.side == East)];
        const std::vector<double> &lines = isLevel ? m_down : m_across;
        const double reach = reachOf(lines) + leeway * pitchOf(lines);
        const auto [near, far] =
            pixelsOf(line - reach, line + reach, isLevel ? Qt::Vertical : Qt::Horizontal);
        const auto [first, end] = insideOf(isLevel ? at.x : at.y, axis);

        Sample sample{wall};
        for (int along = first; along < end; ++along) {
            float &width = sample.widths.emplace_back();
            for (int across = near; across < far; ++across)
                width += m_view.at(along, across, axis);
        }
        sample.usual = quantileOf(sample.widths, 0.5);
        return sample;
    }

    std::vector<Sample> sampleWalls() const
    {
        const Grid &grid = m_maze.grid();
        std::vector<Sample> samples;
        for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
            for (const Side side : SideSet::of(North) | SideSet::of(West) | grid.borderSides(cell))
                samples.push_back(sampleOf({cell, side}, 0));
        }
        return samples;
    }

    /// Splits the places into those with much ink and those with little, which on graph paper is
    /// more than none. Returns how many are neither.
    int decideWalls(const std::vector<Sample> &samples)
    {
        std::vector<float> inner;
        for (const Sample &sample : samples) {
            if (m_maze.grid().innerSides(sample.wall.cell).has(sample.wall.side))
                inner.push_back(sample.usual);
        }
        const float bare = quantileOf(inner, 0.25);
        const float full = quantileOf(inner, 0.85);
        if (full < 2 * bare + 0.3)
            return int(samples.size());

        const float threshold = std::lerp(bare, full, 0.35F);
        int unclear = 0;
        for (const Sample &sample : samples) {
            m_maze.setOpen(sample.wall, sample.usual < threshold);
            if (m_view.cutOff.has(sample.wall.side)
                && m_maze.grid().borderSides(sample.wall.cell).has(sample.wall.side))
                continue;
            const double covered =
                double(std::ranges::count_if(sample.widths,
                                             [&](float width) { return width >= threshold; }))
                / double(sample.widths.size());
            unclear += int(std::abs(sample.usual - threshold) < 0.17 * (full - bare)
                           || std::abs(covered - 0.5) < 0.1);
        }
        m_clearWall = std::lerp(bare, full, 0.55F);
        if (bare < 0.01 * full)
            m_faintWall = 0.04F * full;
        return unclear;
    }

    /// A wall that was drawn by eye, or lies on a curled page, may run beside its place. Returns
    /// how many were shut.
    int shutStrayedWalls(const std::vector<Sample> &samples)
    {
        constexpr double leeway = 0.12;
        int strayed = 0;
        for (const Sample &sample : samples) {
            if (m_maze.isOpen(sample.wall) && sampleOf(sample.wall, leeway).usual > m_clearWall) {
                m_maze.setOpen(sample.wall, false);
                ++strayed;
            }
        }
        return strayed;
    }

    /// Those that were left open, though a faint line runs all along them.
    int countPaleWalls(const std::vector<Sample> &samples) const
    {
        return int(std::ranges::count_if(samples, [this](const Sample &sample) {
            return m_maze.isOpen(sample.wall) && quantileOf(sample.widths, 0.1) > m_faintWall;
        }));
    }

    /// Unlike lines, blocks may lack a post.
    Maze asBlocks() const
    {
        Maze blocks = toBlocks(m_maze);
        for (int y = 1; y < m_maze.grid().rows(); ++y) {
            for (int x = 1; x < m_maze.grid().columns(); ++x) {
                const double reach = m_view.wallWidth / 4;
                if (densityIn(pixelsOf(m_across[x] - reach, m_across[x] + reach, Qt::Horizontal),
                              pixelsOf(m_down[y] - reach, m_down[y] + reach, Qt::Vertical))
                    < 0.08)
                    blocks.setSolid(blocks.grid().cellAt({2 * x, 2 * y}), false);
            }
        }
        return blocks;
    }

    /// So wide a patch counts as paper, but no dark line could be seen on it.
    bool hasBlackCell(const ColourInCell &colourAt) const
    {
        const Grid &grid = m_maze.grid();
        return std::ranges::any_of(std::views::iota(CellId(0), grid.cellCount()), [&](CellId cell) {
            return std::ranges::all_of(
                std::array<Point, 4>{{{0.2, 0.2}, {0.8, 0.2}, {0.2, 0.8}, {0.8, 0.8}}},
                [&](Point share) {
                    const QRgb colour = colourAt(grid.position(cell), share);
                    return qAlpha(colour) > 0 && distanceBetween(colour, qRgb(0, 0, 0)) < 16;
                });
        });
    }

    bool closeCutBorders(Notes &notes)
    {
        const std::size_t gapsBefore = m_maze.openings().size();
        for (const Side side : m_view.cutOff) {
            std::set<Wall> gaps = m_maze.openings();
            std::erase_if(gaps, [side](Wall gap) { return gap.side != side; });
            if (2 * std::ssize(gaps)
                <= (side % 2 == 0 ? m_maze.grid().columns() : m_maze.grid().rows()))
                continue;
            for (const Wall gap : gaps)
                m_maze.setOpen(gap, false);
        }
        if (m_maze.openings().size() < gapsBefore)
            notes.push_back(Text::tr("a border that is cut off was taken as closed"));
        return m_maze.openings().size() < gapsBefore;
    }

    double densityIn(std::pair<int, int> across, std::pair<int, int> down) const
    {
        double sum = 0;
        for (int y = down.first; y < down.second; ++y) {
            for (int x = across.first; x < across.second; ++x)
                sum += m_view.at(x, y, Qt::Horizontal);
        }
        return sum / ((across.second - across.first) * (down.second - down.first));
    }

    /// The ink in the middles of the cells, against that everywhere: about 1 for the wrong lines.
    double strayShare() const
    {
        double stray = 0;
        for (CellId cell = 0; cell < m_maze.grid().cellCount(); ++cell) {
            const Position at = m_maze.grid().position(cell);
            stray += densityIn(insideOf(at.x, Qt::Horizontal), insideOf(at.y, Qt::Vertical));
        }
        const double overall =
            densityIn(pixelsOf(m_across.front(), m_across.back(), Qt::Horizontal),
                      pixelsOf(m_down.front(), m_down.back(), Qt::Vertical));
        return stray / m_maze.grid().cellCount() / std::max(overall, 1e-6);
    }

    const Straightened &m_view;
    std::vector<double> m_across;
    std::vector<double> m_down;
    Maze m_maze;
    /// The ink across a place that leaves no doubt of its wall.
    float m_clearWall = std::numeric_limits<float>::max();
    /// That which plain paper does not explain.
    float m_faintWall = std::numeric_limits<float>::max();
};

} // namespace

std::vector<Proposal> tracePhoto(const Straightened &view, const QImage &picture, LineTone tone,
                                 const ReadOptions &options)
{
    std::vector<Proposal> proposals;
    for (GridLines &lines : gridsIn(view, options))
        proposals.push_back(
            PhotoTracer(view, std::move(lines)).trace(picture, tone, options.hasColumnsOrRows()));
    return proposals;
}

} // namespace mazewright
