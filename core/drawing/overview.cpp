#include "drawing/overview.h"

#include "drawing/coordinates.h"
#include "drawing/drawartwork.h"
#include "drawing/paintercanvas.h"
#include "drawing/theme.h"
#include "drawing/wallweights.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace mazewright {
namespace {

class Overview
{
public:
    Overview(const Figure &figure, const QRect &pixels, double scale)
        : m_figure(figure)
        , m_maze(figure.maze)
        , m_grid(figure.grid())
        , m_pixels(pixels)
        , m_scale(scale)
        , m_floor(figure.look.floorColour.rgb())
        , m_wall(figure.look.wallColour.rgb())
        , m_isBare(!figure.overlay && !figure.heat && !figure.maze.hasCosts())
        , m_image(pixels.size(), QImage::Format_RGB32)
        , m_firstPixel(reinterpret_cast<QRgb *>(m_image.bits()))
    {
        m_image.fill(Qt::white);
        if (!m_grid.isLattice())
            plotMesh();
        else if (scale >= 2 && !m_grid.hasBlocks())
            plotWalledSquares();
        else
            plotSquareTones();
        if (figure.showsPhoto())
            plotPhoto();
        if (m_grid.fitted())
            plotArtwork();
        if (figure.guides.lines && m_grid.isLattice())
            plotSquareCellLines();
        if (figure.route)
            plotRoute();
    }

    QImage takeImage() { return std::move(m_image); }

private:
    Rect region() const
    {
        return {m_pixels.left() / m_scale, m_pixels.top() / m_scale,
                (m_pixels.right() + 1) / m_scale, (m_pixels.bottom() + 1) / m_scale};
    }

    QRgb *row(int y) { return m_firstPixel + qsizetype(y - m_pixels.top()) * m_pixels.width(); }

    QRgb blockColour() const { return m_scale < 2 ? theme::blend(m_floor, m_wall, 190) : m_wall; }

    QRgb fillOf(CellId cell) const
    {
        if (!m_grid.contains(cell))
            return 0xffffffff;
        if (m_figure.showsBlock(cell))
            return blockColour();
        return m_isBare ? m_floor : theme::cellColour(m_figure, cell, m_floor);
    }

    /// A cell with its walls mixed in. Walls across count for more than walls down, which brings
    /// out the grain of the passages.
    QRgb toneOf(CellId cell) const
    {
        if (m_grid.hasBlocks() || !m_grid.contains(cell))
            return fillOf(cell);
        const SideSet open = m_maze.passages(cell);
        return theme::blend(fillOf(cell), m_wall,
                            (open.has(North) ? 0 : 104) + (open.has(West) ? 0 : 40));
    }

    /// Whether nothing but its mark and its walls decides the tone of any cell but the current one.
    bool hasFewTones() const
    {
        return !m_grid.isMasked() && !m_maze.hasCosts() && !m_figure.heat && !m_figure.setColours
               && (!m_figure.overlay || m_figure.overlay->notes.empty());
    }

    // A run changes most of a view in every frame, so each tone is worked out once and looked up.
    void plotSquareTones()
    {
        if (!hasFewTones()) {
            plotAverages([this](CellId cell) { return toneOf(cell); });
            return;
        }
        const Mark *const marks = m_figure.overlay ? m_figure.overlay->marks.data() : nullptr;
        const CellId current = m_figure.overlay ? m_figure.overlay->current : NoCell;
        const bool hasBlocks = m_grid.hasBlocks();
        static_assert(sizeof(Mark) == 1);
        constexpr std::size_t wallKinds = 16;
        std::array<QRgb, 256 * wallKinds> tones{};
        plotAverages([&](CellId cell) {
            if (cell == current)
                return toneOf(cell);
            const unsigned walls =
                hasBlocks ? unsigned(m_maze.isSolid(cell)) : m_maze.passages(cell).bits();
            QRgb &tone = tones[(marks ? unsigned(marks[cell]) : 0) * wallKinds + walls];
            if (tone == 0)
                tone = toneOf(cell);
            return tone;
        });
    }

    // Below one pixel per cell, a pixel is the mean of 2 x 2 cells. That is one period of the
    // lattice of posts in a block maze, which therefore cannot beat against the pixels.
    template <class Tone>
    void plotAverages(Tone toneAt)
    {
        const int columns = m_grid.columns();
        const bool averages = m_scale < 1 && columns > 1 && m_grid.rows() > 1;
        const int spare = averages ? 1 : 0;
        const QRect inside =
            m_pixels & QRect(0, 0, qCeil(columns * m_scale), qCeil(m_grid.rows() * m_scale));
        const double step = 1 / m_scale;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            QRgb *const line = row(y);
            const CellId first =
                std::min(int((y + 0.01) * step), m_grid.rows() - 1 - spare) * columns;
            for (int x = inside.left(); x <= inside.right(); ++x) {
                const CellId cell = first + std::min(int((x + 0.01) * step), columns - 1 - spare);
                QRgb tone = toneAt(cell);
                if (averages) {
                    tone = theme::blend(
                        theme::blend(tone, toneAt(cell + 1), 128),
                        theme::blend(toneAt(cell + columns), toneAt(cell + columns + 1), 128), 128);
                }
                line[x - m_pixels.left()] = tone;
            }
        }
    }

    bool hasWall(int x, int y, Side side) const { return hasSquareWall(m_maze, x, y, side); }

    // Walls one pixel wide, in a lighter ink: at full strength they would turn the picture black.
    void plotWalledSquares()
    {
        const QRgb ink = theme::blend(m_floor, m_wall, std::min(256, int(70 + 40 * m_scale)));
        const Rect area = region();
        const auto [left, top] =
            Position{std::max(0, int(area.left) - 1), std::max(0, int(area.top) - 1)};
        for (int y = top; y <= std::min(m_grid.rows(), int(area.bottom)); ++y) {
            for (int x = left; x <= std::min(m_grid.columns(), int(area.right)); ++x) {
                const QRect box(QPoint(edgeOf(x), edgeOf(y)), QPoint(edgeOf(x + 1), edgeOf(y + 1)));
                if (x < m_grid.columns() && y < m_grid.rows())
                    plot(box.adjusted(0, 0, -1, -1), fillOf(y * m_grid.columns() + x));
            }
        }
        for (int y = top; y <= std::min(m_grid.rows(), int(area.bottom)); ++y) {
            for (int x = left; x <= std::min(m_grid.columns(), int(area.right)); ++x) {
                const QPoint corner(edgeOf(x), edgeOf(y));
                if (hasWall(x, y, North) || hasWall(x, y - 1, South))
                    plot({corner, QPoint(edgeOf(x + 1), corner.y())}, ink);
                if (hasWall(x, y, West) || hasWall(x - 1, y, East))
                    plot({corner, QPoint(corner.x(), edgeOf(y + 1))}, ink);
            }
        }
    }

    // A line for every cell would merge into grey, so there is one for every 2, 5, 10 or more, as
    // on graph paper. They tint only bare floor and blocks, and so leave walls and marks alone.
    void plotSquareCellLines()
    {
        constexpr double leastPixelsApart = 8;
        const int stride = roundStride(leastPixelsApart / m_scale);
        const QRect inside =
            m_pixels
            & QRect(0, 0, qCeil(m_grid.columns() * m_scale), qCeil(m_grid.rows() * m_scale));
        const QRgb block = blockColour();
        const QRgb onFloor = theme::blend(m_floor, m_wall, theme::CellLineShare * 3 / 4);
        const QRgb onBlock = theme::blend(block, m_floor, theme::CellLineShare * 3 / 4);
        const auto tint = [&](int x, int y) {
            QRgb &pixel = row(y)[x - m_pixels.left()];
            if (pixel == m_floor && (!m_grid.isMasked() || m_grid.contains(cellAtPixel(x, y))))
                pixel = onFloor;
            else if (pixel == block && m_grid.hasBlocks())
                pixel = onBlock;
        };
        const auto forLines = [&](int first, int last, auto visit) {
            for (int line = int(first / m_scale) / stride * stride; edgeOf(line) <= last;
                 line += stride) {
                if (edgeOf(line) >= first)
                    visit(edgeOf(line));
            }
        };
        forLines(inside.top(), inside.bottom(), [&](int y) {
            for (int x = inside.left(); x <= inside.right(); ++x)
                tint(x, y);
        });
        forLines(inside.left(), inside.right(), [&](int x) {
            for (int y = inside.top(); y <= inside.bottom(); ++y)
                tint(x, y);
        });
    }

    /// The first pixel of a column or row of squares.
    int edgeOf(int index) const { return int(index * m_scale + 0.01); }

    CellId cellAtPixel(int x, int y) const
    {
        return m_grid.geometry().cellAt({(x + 0.5) / m_scale, (y + 0.5) / m_scale});
    }

    // Each cell is a dab of its colour, each wall a few faint dots, and each cell line fainter
    // ones.
    void plotMesh()
    {
        const Geometry &geometry = m_grid.geometry();
        const std::vector<CellId> cells = geometry.cellsIn(region().grown(1 + 1 / m_scale));
        for (const CellId cell : cells) {
            if (const QRgb fill = fillOf(cell); fill != 0xffffffff)
                plot(dab(geometry.centre(cell), qCeil(1.4 * m_scale)), fill);
        }
        const int dots = qCeil(m_scale);
        const auto strength = unsigned(std::min(120.0, 110 * m_scale * m_scale / dots));
        for (const CellId cell : cells) {
            const SideSet sides = m_grid.innerSides(cell) | m_grid.borderSides(cell);
            const SideSet open = m_maze.passages(cell);
            for (const Side side : m_figure.guides.lines ? sides : sides - open) {
                if (m_grid.neighbour({cell, side}) < cell)
                    continue;
                const Edge edge = geometry.edge({cell, side});
                for (int dot = 0; dot < dots; ++dot)
                    darken(dab(between(edge.from, edge.to, (dot + 0.5) / dots), 1).topLeft(),
                           open.has(side) ? strength / 5 : strength);
            }
        }
    }

    void plotPhoto()
    {
        const WallWeights weights(m_figure);
        for (int y = m_pixels.top(); y <= m_pixels.bottom(); ++y) {
            for (int x = m_pixels.left(); x <= m_pixels.right(); ++x) {
                if (m_grid.contains(cellAtPixel(x, y)))
                    darken({x, y},
                           unsigned(150
                                    * weights.darknessAt(Point{x + 0.5, y + 0.5} * (1 / m_scale))));
            }
        }
    }

    void plotArtwork()
    {
        QPainter painter(&m_image);
        painter.translate(-m_pixels.topLeft());
        painter.scale(m_scale, m_scale);
        PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
        drawArtwork(m_figure, region().grown(1 / m_scale), m_wall, canvas);
    }

    void plotRoute()
    {
        const QRgb colour = m_figure.look.solutionColour.rgb();
        const std::vector<CellId> &cells = m_figure.route->cells();
        const bool fillsTiles = m_grid.hasBlocks() && m_scale > 2;
        const int width = fillsTiles ? qCeil(m_scale) : 2;
        const int dabs = fillsTiles ? 1 : qCeil(m_scale);
        for (const Route::Piece piece : m_figure.route->piecesIn(region().grown(3 + 2 / m_scale))) {
            for (std::size_t index = piece.first; index < piece.end; ++index) {
                const Point from = m_grid.geometry().centre(cells[index]);
                const Point to =
                    dabs == 1
                        ? from
                        : m_grid.geometry().centre(cells[std::min(index + 1, cells.size() - 1)]);
                for (int step = 0; step < dabs; ++step)
                    plot(dab(between(from, to, double(step) / dabs), width), colour);
            }
        }
    }

    QRect dab(Point centre, int width) const
    {
        const double back = (width - 1) / 2.0 - 0.01;
        return {qFloor(centre.x * m_scale - back), qFloor(centre.y * m_scale - back), width, width};
    }

    void plot(const QRect &box, QRgb colour)
    {
        const int left = std::max(box.left(), m_pixels.left()) - m_pixels.left();
        const int right = std::min(box.right(), m_pixels.right()) - m_pixels.left();
        const int bottom = std::min(box.bottom(), m_pixels.bottom());
        for (int y = std::max(box.top(), m_pixels.top()); y <= bottom && left <= right; ++y)
            std::fill(row(y) + left, row(y) + right + 1, colour);
    }

    void darken(QPoint pixel, unsigned strength)
    {
        if (m_pixels.contains(pixel)) {
            QRgb &colour = row(pixel.y())[pixel.x() - m_pixels.left()];
            colour = theme::blend(colour, m_wall, strength);
        }
    }

    const Figure &m_figure;
    const Maze &m_maze;
    const Grid &m_grid;
    QRect m_pixels;
    double m_scale;
    QRgb m_floor;
    QRgb m_wall;
    bool m_isBare;
    QImage m_image;
    /// QImage::scanLine() checks for sharing at every call.
    QRgb *m_firstPixel;
};

} // namespace

QImage renderOverview(const Figure &figure, const QRect &pixels, double pixelsPerCell)
{
    return Overview(figure, pixels, pixelsPerCell).takeImage();
}

double crispScale(const Grid &grid, double pixelsPerCell)
{
    return grid.isLattice() && pixelsPerCell >= 1 ? std::floor(pixelsPerCell + 1e-6)
                                                  : pixelsPerCell;
}

} // namespace mazewright
