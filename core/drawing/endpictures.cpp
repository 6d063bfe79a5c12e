#include "endpictures.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

namespace mazewright {
namespace {

QRectF fittedInto(const QRectF &box, QSizeF size)
{
    QRectF fitted({}, size.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

} // namespace

void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture)
{
    if (picture.startsWith("\x89PNG")) {
        const QImage image = QImage::fromData(picture, "PNG");
        painter.drawImage(fittedInto(box, image.size()), image);
    } else if (QSvgRenderer svg(picture); svg.isValid()) {
        svg.render(&painter, fittedInto(box, svg.viewBoxF().size()));
    }
}

QByteArray toSquarePng(const QByteArray &picture)
{
    QImage image(384, 384, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintPicture(painter, image.rect(), picture);
    painter.end();

    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "PNG");
    return bytes;
}

} // namespace mazewright
