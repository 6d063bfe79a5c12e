#pragma once

#include <QImage>
#include <QWidget>

namespace mazewright {

/// Shows a picture of one pixel per tile as large as it fits, with every tile equally wide.
class TilePicture : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    const QImage &tiles() const { return m_tiles; }
    void setTiles(QImage tiles);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_tiles;
};

} // namespace mazewright
