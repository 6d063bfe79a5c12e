#include "docks/comparisonpicture.h"

#include "docks/frontierchart.h"
#include "drawing/drawmaze.h"
#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "playback/racemodel.h"
#include "runviews/lanecaption.h"

#include <QPainter>

namespace mazewright {
namespace {

// In logical pixels, of which each is two in the picture.
constexpr int PictureRatio = 2;
constexpr int PictureWidth = 1240;
constexpr int PictureGap = 20;
constexpr int TextRow = 24;
constexpr int ChartHeight = 200;

void drawLaneMaze(QPainter &painter, const Figure &figure, const QRect &box)
{
    const Rect bounds = drawingBounds(figure).grown(0.1);
    const double fitting = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    const double pixelsPerCell = crispScale(figure.grid(), fitting * PictureRatio);
    const double scale = pixelsPerCell / PictureRatio;

    PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
    canvas.beginFrame(toPoint(box.center()) - bounds.centre() * scale, scale);
    if (pixelsPerCell >= SmallestStrokedCell) {
        drawMaze(figure, bounds, canvas);
        return;
    }
    const QRect pixels =
        toQRect({0, 0, bounds.right * pixelsPerCell, bounds.bottom * pixelsPerCell})
            .toAlignedRect();
    canvas.drawPixels({}, renderOverview(figure, pixels, pixelsPerCell), bounds);
    drawEnds(figure, canvas, 7 / scale);
}

void drawWidget(QPainter &painter, QWidget &widget, const QRect &box)
{
    widget.setAutoFillBackground(false);
    widget.resize(box.size());
    widget.render(&painter, box.topLeft(), {}, QWidget::DrawChildren);
}

void drawResults(QPainter &painter, const RaceModel &model, const QRect &box)
{
    const int nameWidth = box.width() * 3 / 10;
    const int columnWidth = (box.width() - nameWidth) / (model.columnCount() - 1);
    for (int row = -1; row < model.rowCount(); ++row) {
        const int top = box.top() + (row + 1) * TextRow;
        painter.fillRect(box.left(), top + TextRow - 1, box.width(), 1,
                         row < 0 ? Qt::gray : Qt::lightGray);
        const auto text = [&](int column) {
            return (row < 0 ? model.headerData(column, Qt::Horizontal, Qt::DisplayRole)
                            : model.index(row, column).data())
                .toString();
        };
        if (row >= 0) {
            painter.fillRect(box.left(), top + 6, 12, 12, RaceModel::laneColour(row));
            painter.drawText(QRect(box.left() + 18, top, 20, TextRow), Qt::AlignVCenter,
                             QString::number(row + 1));
        }
        painter.drawText(QRect(box.left() + 36, top, nameWidth, TextRow), Qt::AlignVCenter,
                         text(0));
        for (int column = 1; column < model.columnCount(); ++column) {
            painter.drawText(QRect(box.left() + nameWidth + (column - 1) * columnWidth, top,
                                   columnWidth, TextRow),
                             Qt::AlignVCenter | Qt::AlignRight, text(column));
        }
    }
}

} // namespace

QImage renderComparison(const Workbench &bench)
{
    const std::vector<SolverLane *> &lanes = bench.race.lanes();
    const int count = int(lanes.size());
    const int columns = count == 3 || count > 4 ? 3 : 2;
    const Rect maze = bench.document.maze().grid().geometry().bounds();
    const int paneWidth = (PictureWidth - PictureGap) / columns - PictureGap;
    const int mazeHeight = int(paneWidth * std::clamp(maze.height() / maze.width(), 0.2, 1.2));
    LaneCaption caption(LaneCaption::Layout::Narrow);
    const int paneHeight = TextRow + mazeHeight + caption.height() + PictureGap;
    const QRect table(PictureGap, PictureGap + (count + columns - 1) / columns * paneHeight,
                      PictureWidth - 2 * PictureGap, (count + 1) * TextRow);
    const QRect chartBox(table.left(), table.bottom() + PictureGap, table.width(), ChartHeight);

    QImage picture(QSize(PictureWidth, chartBox.bottom() + PictureGap) * PictureRatio,
                   QImage::Format_RGB32);
    picture.setDevicePixelRatio(PictureRatio);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    QFont bold;
    bold.setBold(true);
    for (int index = 0; index < count; ++index) {
        const QRect title(PictureGap + index % columns * (paneWidth + PictureGap),
                          PictureGap + index / columns * paneHeight, paneWidth, TextRow);
        painter.setFont(bold);
        painter.drawText(title, Qt::AlignCenter, lanes[index]->name());
        drawLaneMaze(painter, lanes[index]->figure(),
                     {title.left(), title.bottom(), paneWidth, mazeHeight});
        caption.setLane(lanes[index]);
        drawWidget(painter, caption,
                   {title.left(), title.bottom() + mazeHeight, paneWidth, caption.height()});
    }
    painter.setFont({});
    drawResults(painter, RaceModel(bench.race, bench.playback), table);
    FrontierChart chart(bench.race, bench.playback);
    drawWidget(painter, chart, chartBox);
    return picture;
}

} // namespace mazewright
