#pragma once

#include <QImage>
#include <QPolygonF>
#include <QWidget>

namespace mazewright {

/// Shows a picture with four corners to drag onto those of its maze. With the keyboard, Space goes
/// to the next corner and the arrow keys move it.
class CornerPicker : public QWidget
{
    Q_OBJECT

public:
    explicit CornerPicker(QWidget *parent = nullptr);

    /// `size` is that of the picture that this is a thumbnail of.
    void setPicture(QImage thumbnail, QSize size);
    /// In the picture's pixels, clockwise from the top left. Empty until one has been moved.
    QPolygonF corners() const { return m_isMoved ? m_corners : QPolygonF(); }
    void reset();

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTransform toWidget() const;
    void moveCorner(QPointF to);

    QImage m_thumbnail;
    QSizeF m_size{1, 1};
    QPolygonF m_corners;
    int m_current = 0;
    bool m_isMoved = false;
};

} // namespace mazewright
