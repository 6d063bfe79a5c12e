#include "forms/sheetpreview.h"

#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "formats/picturecontent.h"
#include "page/drawpage.h"

#include <QMouseEvent>
#include <QPainter>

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
