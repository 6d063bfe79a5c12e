#pragma once

#include "canvas/cellitem.h"
#include "canvas/chunks.h"
#include "canvas/layeritem.h"
#include "canvas/preview.h"

#include <QGraphicsScene>
#include <QTimer>

namespace mazewright {

/// Shows a source's maze to one view. Scene coordinates are the grid's.
///
/// While few cells are in view, each is a CellItem, under one layer for the walls. Past that the
/// scene shows ChunkItems instead. Only what is in view has an item at all.
class MazeScene : public QGraphicsScene
{
    Q_OBJECT

public:
    /// The source must outlive the scene.
    explicit MazeScene(const MazeSource &source, QObject *parent = nullptr);

    const MazeSource &source() const { return m_source; }
    const Grid &grid() const { return *m_grid; }
    /// The white sheet that the maze lies on.
    QRectF paper() const { return m_paper->boundingRect(); }

    /// Told by the view: what it shows, and how many device pixels wide a cell is.
    void setViewport(const QRectF &visible, double pixelsPerCell);
    void setPreview(Preview preview);
    void setShowsCellLines(bool areShown);

    /// Called by the view before it paints. What cannot be rendered in time gets another frame.
    void prepareFrame(const QDeadlineTimer &deadline);
    /// Nothing in view is out of date, or stretched from another zoom.
    bool isSharp() const { return m_chunks.staleArea().isEmpty(); }

signals:
    /// The maze has another size or tiling, or needs more room around it.
    void paperChanged();

private:
    Figure figure() const;
    void applyChanges(const ChangeSet &changes);
    void followGrid();
    void populate();
    void repaintCell(CellId cell);

    const MazeSource &m_source;
    GridPtr m_grid;
    Ends m_ends;
    QRectF m_visible;
    double m_scale = 0;
    Preview m_preview;
    bool m_showsCellLines = false;

    LayerItem *m_paper;
    LayerItem *m_walls;
    LayerItem *m_markup;
    LayerItem *m_markers;
    LayerItem *m_previewLayer;
    ItemPool<CellId, CellItem> m_cells;
    Chunks m_chunks;
    QRectF m_unfinished;
    QTimer m_nextFrame;
};

} // namespace mazewright
