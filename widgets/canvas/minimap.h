#pragma once

#include "canvas/mazeimage.h"
#include "canvas/mazeview.h"

#include <QTimer>

namespace mazewright {

/// The whole maze in a corner of a view, with a box around the part on show. It appears when that
/// part is a small one. Clicking or dragging pans the view.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(MazeView *view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void followView();
    void noteChange();
    void renderSome();
    /// From the grid's coordinates to this widget's.
    QTransform fromGrid() const;

    MazeView &m_view;
    QRectF m_bounds;
    double m_scale = 0;
    MazeImage m_picture;
    RenderPace m_pace;
    QTimer m_renderTimer;
};

} // namespace mazewright
