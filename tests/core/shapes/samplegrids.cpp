#include "samplegrids.h"

#include "base/catalogue.h"
#include "outline/outline.h"

#include <QPainter>

namespace mazewright {
namespace {

/// A large bar between two small squares.
QImage threePieces()
{
    QImage picture(90, 90, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    for (const QRect &piece : {QRect(0, 0, 20, 20), QRect(0, 36, 90, 24), QRect(70, 74, 20, 16)})
        painter.fillRect(piece, Qt::black);
    painter.end();
    return picture;
}

} // namespace

GridPtr sampleGrid(std::string_view id)
{
    const GridType &type = *findById(gridTypes(), id);
    if (type.hasBlocks)
        return Grid::create({std::string(id), 34, 29});
    return Grid::create({std::string(id), 19, type.hasRings ? 10 : 15, 5});
}

GridPtr withShape(const GridPtr &grid, std::string_view shape)
{
    // Drawing a shape takes longer than all that a test does with it.
    static std::map<std::string, QImage> pictures;
    QImage &picture = pictures[std::string(shape)];
    if (picture.isNull())
        picture = shapePicture(*findById(outlineShapes(), shape)).scaledToWidth(256);
    return grid->withMask(fitMask(*grid, picture, {}).mask);
}

std::vector<GridPtr> everySampleGrid()
{
    std::vector<GridPtr> grids;
    for (const GridType &type : gridTypes()) {
        const GridPtr whole = sampleGrid(type.id);
        grids.insert(grids.end(),
                     {whole, withShape(whole, "star"), withShape(whole, "ring"),
                      whole->withMask(fitMask(*whole, threePieces(), {.bridge = false}).mask)});
    }
    return grids;
}

GridPtr squaresFrom(const std::vector<std::string> &rows)
{
    Mask mask;
    for (const std::string &row : rows) {
        for (const char cell : row)
            mask.push_back(cell == '#');
    }
    return Grid::create({"square", int(rows.front().size()), int(rows.size())})->withMask(mask);
}

QByteArray describe(const Grid &grid)
{
    const auto masked = std::count(grid.mask().begin(), grid.mask().end(), false);
    return QString("%1 %2x%3 with %4 cells masked")
        .arg(QString::fromStdString(grid.spec().id))
        .arg(grid.columns())
        .arg(grid.rows())
        .arg(masked)
        .toUtf8();
}

} // namespace mazewright
