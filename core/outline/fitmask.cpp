#include "base/error.h"
#include "outline/outline.h"
#include "reshape/blocklattice.h"
#include "reshape/bridges.h"
#include "reshape/reshape.h"

#include <QtMath>

namespace mazewright {
namespace {

/// A picture at another size, read as inside and outside.
class Stencil
{
public:
    /// Shrinking takes the mean of the pixels that each new one covers.
    Stencil(const QImage &picture, QSize size, const MaskOptions &options)
        : m_image(
              picture
                  .scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_ARGB32_Premultiplied))
        , m_options(options)
    {
        // Around a dark shape on a light ground, inverting puts the maze on the ground. That goes
        // on beyond the picture, or the maze would fall apart where the shape touches the edge.
        m_isBeyondInside = options.invert;
        for (const int y : {0, m_image.height() - 1}) {
            for (const int x : {0, m_image.width() - 1})
                m_isBeyondInside &= isInside(x, y);
        }
    }

    QSize size() const { return m_image.size(); }

    bool isInside(int x, int y) const
    {
        if (!m_image.valid(x, y))
            return m_isBeyondInside;
        const QRgb pixel = reinterpret_cast<const QRgb *>(m_image.constScanLine(y))[x];
        const int greyOnWhite = qGray(pixel) + 255 - qAlpha(pixel);
        return (greyOnWhite < m_options.threshold) != m_options.invert;
    }

private:
    QImage m_image;
    MaskOptions m_options;
    bool m_isBeyondInside;
};

/// The size at which everything inside just fits a circle around the picture's centre.
QSizeF sizeWithinCircle(const QImage &picture, double diameter, const MaskOptions &options)
{
    const Stencil stencil(picture, picture.size().scaled(256, 256, Qt::KeepAspectRatio), options);
    const QSizeF size = stencil.size();
    double radius = std::max(size.width(), size.height()) / 2;
    for (int y = 0; y < stencil.size().height(); ++y) {
        for (int x = 0; x < stencil.size().width(); ++x) {
            if (stencil.isInside(x, y))
                radius = std::max(radius, distance(Point{x + 0.5, y + 0.5},
                                                   {size.width() / 2, size.height() / 2}));
        }
    }
    return size * (diameter / 2 / radius);
}

Mask sampledMask(const Grid &grid, const QImage &picture, const MaskOptions &options)
{
    const Rect bounds = grid.geometry().bounds();
    const QSizeF fitted =
        grid.type().hasRings
            ? sizeWithinCircle(picture, bounds.width(), options)
            : QSizeF(picture.size()).scaled(bounds.width(), bounds.height(), Qt::KeepAspectRatio);
    // A square cell is one pixel. Other cells lie anywhere among the pixels, so those are finer.
    const double pixelsPerUnit = grid.isLattice() ? 1 : 3;
    const Stencil stencil(picture, (fitted * pixelsPerUnit).toSize(), options);
    const Point middle{stencil.size().width() / 2.0, stencil.size().height() / 2.0};

    Mask mask(grid.cellCount());
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        const Point at = middle + (grid.geometry().centre(cell) - bounds.centre()) * pixelsPerUnit;
        mask[cell] = stencil.isInside(qFloor(at.x + 1e-6), qFloor(at.y + 1e-6));
    }
    return mask;
}

FittedMask fitToCells(const Grid &grid, const QImage &picture, const MaskOptions &options)
{
    FittedMask fitted{sampledMask(grid, picture, options)};
    checkMask(fitted.mask);
    const GridPtr masked = grid.withMask(fitted.mask);
    fitted.pieces = countPieces(*masked);
    if (options.bridge && fitted.pieces > 1)
        fitted.mask = bridgedMask(masked);
    return fitted;
}

} // namespace

FittedMask fitMask(const Grid &grid, const QImage &picture, const MaskOptions &options)
{
    if (picture.isNull())
        throw Error(Text::tr("the picture for the outline is empty"));
    if (!grid.hasBlocks())
        return fitToCells(grid, picture, options);

    if (grid.columns() < 3 || grid.rows() < 3)
        throw Error(Text::tr("a block maze needs at least 3 x 3 tiles"));
    const GridPtr cells = cellGridOf(*grid.withMask({}));
    FittedMask fitted = fitToCells(*cells, picture, options);
    fitted.mask = tileMaskOf(*cells->withMask(fitted.mask), grid);
    return fitted;
}

} // namespace mazewright
