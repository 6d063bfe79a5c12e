#include "forms/sheetpreview.h"

#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "formats/picturecontent.h"
#include "page/drawpage.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace mazewright {
namespace {

std::pair<QImage, Sheet> renderSheet(const Puzzle &puzzle, const WriteOptions &options, QSizeF room)
{
    Notes notes;
    const PictureContent content(puzzle, options, notes);
    const Sheet sheet = content.sheet(options);
    const QSizeF size = sheet.size.scaled(room, Qt::KeepAspectRatio);
    const double scale = size.width() / sheet.size.width();

    QImage picture(size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    PainterCanvas canvas(painter, PainterCanvas::Medium::Paper);
    if (sheet.cellSize * scale >= SmallestStrokedCell / 2) {
        content.draw(sheet, canvas);
        return {picture, sheet};
    }
    const auto drawMaze = [&](const PageItem & /*item*/) {
        MazePlace{sheet.origin, sheet.cellSize}.preview(content.figure(), toRect({{}, sheet.size}),
                                                        canvas);
    };
    if (content.page) {
        drawPage(*content.page, drawMaze, canvas);
    } else {
        canvas.drawText(sheet.titleBox, content.title, sheet.titleHeight);
        drawMaze({});
    }
    return {picture, sheet};
}

QImage renderModel(const Model &model, bool isCut, QSizeF room)
{
    QImage picture(room.toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    const double scale =
        0.92 * model.size().scaled(room, Qt::KeepAspectRatio).width() / model.size().width();
    const QSizeF spare = (room - model.size() * scale) / 2;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(spare.width(), spare.height());
    const auto draw = [&](const Polygons &rings, QRgb line, QRgb fill) {
        QPainterPath path;
        for (const Polyline &ring : rings) {
            QPolygonF corners;
            for (const Point corner : ring)
                corners << toQPoint(corner * scale);
            path.addPolygon(corners);
            path.closeSubpath();
        }
        if (isCut)
            painter.strokePath(path, QColor(line));
        else
            painter.fillPath(path, QColor(fill));
    };
    const Model::Outlines outlines = model.outlines(0);
    draw(outlines.base, 0x0000ff, 0xd9dde3);
    draw(outlines.walls, 0xff0000, 0x3b4656);
    return picture;
}

} // namespace

SheetPreview::SheetPreview(QWidget *parent)
    : QWidget(parent)
{
    setFixedSize(380, 400);
}

void SheetPreview::showSheet(const Puzzle &puzzle, const WriteOptions &options)
{
    render([puzzle, options](QSizeF room) { return renderSheet(puzzle, options, room); });
}

void SheetPreview::showModel(const std::function<Model()> &makeModel, bool isCut)
{
    render([makeModel, isCut](QSizeF room) {
        return std::pair(renderModel(makeModel(), isCut, room), Sheet());
    });
}

void SheetPreview::render(const std::function<std::pair<QImage, Sheet>(QSizeF)> &draw)
{
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size().shrunkBy({12, 12, 12, 12})) * ratio;
    m_job.start([draw, room](Progress &) { return draw(room); },
                [this, ratio](const std::pair<QImage, Sheet> &rendered) {
                    std::tie(m_picture, m_sheet) = rendered;
                    m_picture.setDevicePixelRatio(ratio);
                    update();
                });
}

void SheetPreview::clear()
{
    m_job.cancel();
    m_picture = {};
    update();
}

void SheetPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Midlight));
    painter.drawImage(place().topLeft(), m_picture);
}

void SheetPreview::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_picture.isNull())
        return;
    const Point onSheet =
        toPoint(event->position() - place().topLeft()) * (m_sheet.size.width() / place().width());
    emit clicked((onSheet - m_sheet.origin) * (1 / m_sheet.cellSize));
}

QRect SheetPreview::place() const
{
    QRect box({}, m_picture.deviceIndependentSize().toSize());
    box.moveCenter(rect().center());
    return box;
}

} // namespace mazewright
