#pragma once

#include "page/arranging.h"
#include "pages/sheetview.h"

class QMimeData;

namespace mazewright {

/// A page whose items are picked, moved, sized and turned with the mouse and the keys. A drag works
/// on a draft, and becomes one undo step when it ends.
///
/// While the view has the focus, the keys of its actions come before those of the window.
class PageView final : public SheetView
{
    Q_OBJECT

public:
    explicit PageView(PageSource &source, QWidget *parent = nullptr);

    /// Of the selected item.
    QPointF pixelOfHandle(Handle handle) const;
    /// Opens a field over the selected item, if that is a text.
    void editText();

signals:
    /// The selected item was moved or sized from there, by a step with this gesture.
    void dragged(const mazewright::Rect &from, mazewright::Gesture gesture);
    void pictureDropped(const QMimeData &data, mazewright::Point point);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    std::optional<Handle> handleAt(QPointF pixel) const;
    QAction *actionFor(const QKeyEvent &key) const;
    QPolygonF outlineOf(const PageItem &item) const;
    void endDrag();
    void paintGuides(QPainter &painter, const Page &page) const;
    void paintHandles(QPainter &painter, const PageItem &item) const;

    std::optional<ItemDrag> m_drag;
    QPointF m_pressed;
    bool m_hasMoved = false;
    std::vector<Segment> m_snapLines;
    /// A run of arrow keys is one undo step.
    Gesture m_nudging = 0;
};

/// A picture, or one file that is a picture.
bool holdsPicture(const QMimeData &data);

} // namespace mazewright
