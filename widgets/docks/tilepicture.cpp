#include "docks/tilepicture.h"

#include <QPainter>

#include <cmath>

namespace mazewright {

void TilePicture::setTiles(QImage tiles)
{
    m_tiles = std::move(tiles);
    update();
}

void TilePicture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Midlight));
    if (m_tiles.isNull())
        return;
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size().shrunkBy({4, 4, 4, 4})) * ratio;
    const double fitting =
        std::min(room.width() / m_tiles.width(), room.height() / m_tiles.height());
    const double scale = fitting >= 1 ? std::floor(fitting) : fitting;
    const QSizeF shown = QSizeF(m_tiles.size()) * scale / ratio;
    const QPoint corner(int(width() - shown.width()) / 2, int(height() - shown.height()) / 2);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.drawImage(QRectF(corner, shown), m_tiles);
}

} // namespace mazewright
