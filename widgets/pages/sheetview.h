#pragma once

#include "documents/pagesource.h"
#include "qtbase/job.h"

#include <QAbstractScrollArea>

namespace mazewright {

/// A page as it will print, to zoom and scroll. The part in view is drawn in the background, and
/// until that is ready the last picture is shown, stretched.
class SheetView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// 1 is the printed size.
    double zoom() const;
    void zoomIn();
    void zoomOut();
    void resetZoom();
    /// It then keeps fitting until it is zoomed.
    void fitToWindow();

    /// Between the page's millimetres and the viewport's pixels.
    QPointF pixelOf(Point point) const;
    Point pointAt(QPointF pixel) const;

    bool isUpToDate() const { return !m_isStale && !m_job.isRunning(); }

signals:
    void zoomChanged();

protected:
    SheetView(PageSource &source, QWidget *parent);

    PageSource &source() const { return m_source; }
    /// The draft if there is one, or else the source's page.
    Page shown() const { return m_draft ? *m_draft : m_source.page(); }
    void setDraft(std::optional<Page> draft);
    double pixelsPerMillimetre() const { return m_scale; }

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    double fittingScale() const;
    void setScale(double scale, QPointF anchor);
    void arrange();
    void drawInBackground();

    PageSource &m_source;
    std::optional<Page> m_draft;
    QSizeF m_pageSize;
    double m_scale = 1;
    bool m_fits = true;
    QImage m_picture;
    /// Of the page.
    Rect m_pictured;
    bool m_isStale = true;
    Job m_job;
};

} // namespace mazewright
