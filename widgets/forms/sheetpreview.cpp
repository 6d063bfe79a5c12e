#include "forms/sheetpreview.h"

#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "formats/picturecontent.h"

#include <QPainter>

namespace mazewright {
namespace {

QImage renderSheet(const Puzzle &puzzle, const WriteOptions &options, QSizeF room)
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
    const double pixelsPerCell = sheet.cellSize * scale;
    if (pixelsPerCell >= SmallestStrokedCell / 2) {
        drawSheet(sheet, content.figure(), content.title, canvas);
        return picture;
    }
    canvas.drawText(sheet.titleBox, content.title, sheet.titleHeight);
    canvas.beginFrame(sheet.origin, sheet.cellSize);
    const Rect bounds = content.figure().geometry().bounds();
    const QRect pixels({0, 0},
                       (toQRect(bounds).size() * pixelsPerCell).toSize().expandedTo({1, 1}));
    canvas.drawPixels({}, renderOverview(content.figure(), pixels, pixelsPerCell), bounds);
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
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size().shrunkBy({12, 12, 12, 12})) * ratio;
    m_job.start([puzzle, options, room](Progress &) { return renderSheet(puzzle, options, room); },
                [this, ratio](QImage picture) {
                    m_picture = std::move(picture);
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
    QRect place({}, m_picture.deviceIndependentSize().toSize());
    place.moveCenter(rect().center());
    painter.drawImage(place.topLeft(), m_picture);
}

} // namespace mazewright
