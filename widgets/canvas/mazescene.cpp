#include "canvas/mazescene.h"

#include "canvas/drawmarkup.h"
#include "drawing/drawmaze.h"
#include "drawing/drawmouse.h"
#include "drawing/drawpaths.h"
#include "drawing/drawreadings.h"
#include "drawing/drawrules.h"
#include "drawing/overview.h"

namespace mazewright {
namespace {

/// Each item costs over a microsecond a frame before it paints anything.
constexpr double MostCellItems = 4000;
/// Slanted and curved walls take ten times as long to draw, which chunks do only once.
constexpr double MostSmoothCellItems = 600;
constexpr double LeastMarkerPixels = 7;
/// A cell's walls lie on its edge, and a tunnel or a learnt block reaches into the next cell.
constexpr double CellReach = 1.25;
/// Finding the chunks of more cells than this would take a good part of a frame.
constexpr std::size_t MostCellsRepaintedSingly = 2000;

/// The box around those of the cells that touch the area, if any does.
std::optional<Rect> boundsWithin(const Rect &area, const Geometry &geometry,
                                 const std::vector<CellId> &cells)
{
    std::optional<Rect> bounds;
    for (const CellId cell : cells) {
        if (const Rect box = geometry.cellBounds(cell); box.intersects(area))
            bounds = bounds.value_or(box).including(box);
    }
    return bounds;
}

void drawMarkers(const Figure &figure, const Rect &exposed, PainterCanvas &canvas)
{
    drawReadings(figure, exposed, canvas.scale(), canvas);
    if (canvas.scale() >= SmallestStrokedCell)
        drawRules(figure, exposed, canvas);
    drawEnds(figure, canvas, LeastMarkerPixels / canvas.scale());
    drawMouse(figure, exposed, canvas.scale(), canvas);
    if (const std::optional<RuleCaption> caption = captionOf(figure))
        caption->draw(canvas);
}

} // namespace

MazeScene::MazeScene(const MazeSource &source, QObject *parent)
    : QGraphicsScene(parent)
    , m_source(source)
    , m_paper(new LayerItem(0,
                            [this](const Rect &exposed, PainterCanvas &canvas) {
                                if (m_chunks.isEmpty())
                                    canvas.fillRects({&exposed, 1}, Qt::white);
                            }))
    , m_walls(new LayerItem(1,
                            [this](const Rect &exposed, PainterCanvas &canvas) {
                                const Figure shown = figure();
                                drawCellLines(shown, exposed, canvas);
                                drawDressedWalls(shown, exposed, canvas);
                                drawBlockLines(shown, exposed, canvas);
                                drawRoute(withBoldRoute(shown, canvas.scale()), exposed, canvas);
                            }))
    , m_markup(new LayerItem(2,
                             [this](const Rect &exposed, PainterCanvas &canvas) {
                                 drawMarkup(m_source.markup(), *m_grid, exposed, canvas);
                             }))
    , m_markers(new LayerItem(3,
                              [this](const Rect &exposed, PainterCanvas &canvas) {
                                  drawMarkers(m_source.figure(), exposed, canvas);
                              }))
    , m_previewLayer(new LayerItem(
          4, [this](const Rect &, PainterCanvas &canvas) { m_preview.draw(*m_grid, canvas); }))
    , m_cells(m_paper, [&source] { return new CellItem(source); })
    , m_chunks(m_paper)
{
    // Pooled items move all the time, and picking does not use them.
    setItemIndexMethod(NoIndex);
    for (LayerItem *layer : {m_paper, m_walls, m_markup, m_markers, m_previewLayer})
        addItem(layer);
    connect(&source, &MazeSource::markupChanged, this, [this] { m_markup->update(); });
    connect(&source, &MazeSource::changed, this, &MazeScene::applyChanges);
    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this,
            [this] { update(std::exchange(m_unfinished, {})); });
    followGrid();
}

void MazeScene::setViewport(const QRectF &visible, double pixelsPerCell)
{
    if (std::exchange(m_scale, pixelsPerCell) != pixelsPerCell) {
        const double overhang = LeastMarkerPixels / m_scale;
        m_markers->setBounds(paper().adjusted(-overhang, -overhang, overhang, overhang));
    }
    m_visible = visible;
    populate();
}

void MazeScene::setPreview(Preview preview)
{
    if (preview == m_preview)
        return;
    m_preview = std::move(preview);
    m_previewLayer->setBounds(
        m_preview.isEmpty() ? QRectF() : toQRect(m_preview.bounds(*m_grid).grown(2 / m_scale)));
    m_previewLayer->update();
}

void MazeScene::setShowsCellLines(bool areShown)
{
    if (std::exchange(m_showsCellLines, areShown) != areShown)
        applyChanges(ChangeSet::everything());
}

Figure MazeScene::figure() const
{
    Figure shown = m_source.figure();
    shown.guides.lines = m_showsCellLines;
    return shown;
}

void MazeScene::prepareFrame(const QDeadlineTimer &deadline)
{
    m_chunks.refresh(figure(), deadline);
    if (!isSharp()) {
        m_unfinished |= m_chunks.staleArea();
        m_nextFrame.start(0);
    }
}

void MazeScene::applyChanges(const ChangeSet &changes)
{
    if (changes.isEverything()) {
        followGrid();
        m_chunks.invalidateAll();
        update();
    }
    if (!m_chunks.isEmpty() && changes.cells().size() > MostCellsRepaintedSingly) {
        const Rect covered = toRect(m_visible).grown(ChunkItem::Size / m_scale + CellReach);
        if (const auto box = boundsWithin(covered, m_grid->geometry(), changes.cells()))
            m_chunks.invalidate(toQRect(box->grown(CellReach)));
    } else {
        for (const CellId cell : changes.cells())
            repaintCell(cell);
    }

    // A marker may stand outside its cell, beside an opening that comes and goes.
    const Figure figure = m_source.figure();
    if (figure.maze.ends() != m_ends || figure.maze.hasRules()
        || (markerReach(figure) > 0 && !figure.overlay)) {
        m_ends = figure.maze.ends();
        m_markers->update();
    }
}

void MazeScene::followGrid()
{
    const Figure figure = m_source.figure();
    const Rect maze = figure.geometry().bounds();
    const double margin = std::max(0.6, 0.015 * std::max(maze.width(), maze.height()));
    const std::optional<RuleCaption> caption = captionOf(figure);
    const QRectF sheet = toQRect(maze.grown(markerReach(figure))
                                     .including(caption ? caption->bounds() : maze)
                                     .grown(margin));
    const bool isSameLayout = m_grid && m_grid->hasSameCells(figure.grid());
    m_grid = figure.maze.sharedGrid();
    if (isSameLayout && sheet == paper())
        return;

    setPreview({});
    m_cells.clear();
    m_chunks.clear();
    for (LayerItem *layer : {m_paper, m_walls, m_markup, m_markers})
        layer->setBounds(sheet);
    m_scale = 0;
    emit paperChanged();
}

void MazeScene::populate()
{
    const QRectF cellsInView = m_visible & toQRect(m_grid->geometry().bounds());
    const bool isUpright = m_source.figure().hasUprightWalls();
    const bool showsCells = cellsInView.width() * cellsInView.height()
                                <= (isUpright ? MostCellItems : MostSmoothCellItems)
                            && m_scale >= SmallestStrokedCell;
    m_walls->setVisible(showsCells);
    m_cells.showOnly(showsCells ? m_grid->geometry().cellsIn(toRect(m_visible))
                                : std::vector<CellId>());
    m_chunks.cover(showsCells ? QRectF() : m_visible & paper(), m_scale);
}

void MazeScene::repaintCell(CellId cell)
{
    const QRectF area = toQRect(m_grid->geometry().cellBounds(cell).grown(CellReach));
    if (!m_chunks.isEmpty()) {
        m_chunks.invalidate(area);
    } else if (area.intersects(m_visible)) {
        if (const auto item = m_cells.shown().find(cell); item != m_cells.shown().end())
            item->second->update();
        m_walls->update(area);
    }
}

} // namespace mazewright
