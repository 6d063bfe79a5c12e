#pragma once

#include "canvas/mazescene.h"

#include <QGraphicsView>

namespace mazewright {

/// A view with a scene of its own. It zooms and pans, and reports the rest of what the pointer does
/// in the grid's coordinates, for the tools.
class MazeView : public QGraphicsView
{
    Q_OBJECT

public:
    /// What linked views have in common.
    struct Framing
    {
        /// The whole maze stays in view, whatever the size of the maze and of the view.
        bool fits = true;
        /// Device pixels per cell as asked for. The scale in use may be a little less, to be crisp.
        double scale = 1;
        QPointF centre;
    };

    /// The source must outlive the view.
    explicit MazeView(const MazeSource &source, QWidget *parent = nullptr);

    MazeScene &mazeScene() const { return *m_scene; }
    /// 1 is the standard size of a cell.
    double zoom() const;

    /// In the grid's coordinates.
    QRectF visibleArea() const;
    Framing framing() const;
    /// Does not emit framingChanged().
    void setFraming(const Framing &framing);
    void setShowsScrollBars(bool areShown);
    Guides guides() const { return m_guides; }
    void setGuides(Guides guides);
    /// Brings an area to the middle of the view, large enough to work on, and draws a box around
    /// it.
    void jumpTo(const Rect &area);
    /// Pans just enough to show the point.
    void reveal(Point point);

public slots:
    void zoomIn();
    void zoomOut();
    void resetZoom();
    void fitToWindow();

signals:
    /// By the user's zooming or panning.
    void framingChanged();
    void zoomChanged();

    void pointerPressed(mazewright::Point at, Qt::KeyboardModifiers modifiers);
    void pointerMoved(mazewright::Point at, Qt::KeyboardModifiers modifiers);
    void pointerReleased(mazewright::Point at, Qt::KeyboardModifiers modifiers);
    void pointerLeft();
    void escapePressed();
    void menuRequested(mazewright::Point at, const QPoint &onScreen);

protected:
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    QPointF toScene(QPointF position) const;
    QSize roomForRulers() const;
    double fittingScale() const;
    void zoomBy(double factor, QPointF anchor);
    void zoomOneStep(double factor, QPointF anchor);
    void applyFraming(QPointF centre);
    void reportViewport();
    void setSpaceHeld(bool isHeld);

    MazeScene *m_scene;
    Guides m_guides;
    bool m_fits = true;
    double m_wantedScale = 1;
    double m_scale = 1;
    double m_pixelRatio = 1;
    bool m_isFraming = false;
    bool m_showsScrollBars = true;
    bool m_isSpaceHeld = false;
    std::optional<QPoint> m_panFrom;
};

} // namespace mazewright
