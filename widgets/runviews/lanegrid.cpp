#include "runviews/lanegrid.h"

#include "canvas/mazeview.h"
#include "runviews/lanecaption.h"
#include "runviews/tiling.h"

#include <QGridLayout>
#include <QLabel>

namespace mazewright {

LaneGrid::LaneGrid(const Playback &playback, double typeScale, QWidget *parent)
    : QWidget(parent)
    , m_playback(playback)
    , m_typeScale(typeScale)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(2);
    connect(&playback, &Playback::lanesChanged, this, &LaneGrid::followLanes);
    followLanes();
}

void LaneGrid::resizeEvent(QResizeEvent * /*event*/)
{
    tile();
}

void LaneGrid::followLanes()
{
    qDeleteAll(std::exchange(m_panes, {}));
    for (const auto &lane : m_playback.lanes())
        m_panes.push_back(newPane(*lane));
    tile();
}

QWidget *LaneGrid::newPane(const Lane &lane)
{
    auto *title = new QLabel(lane.name());
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * m_typeScale * 1.15);
    title->setFont(bold);
    title->setTextFormat(Qt::PlainText);
    title->setAlignment(Qt::AlignCenter);

    auto *view = new MazeView(lane);
    view->setShowsScrollBars(false);
    view->setGuides({.lines = true});
    view->setFocusPolicy(Qt::NoFocus);
    auto *caption = new LaneCaption(LaneCaption::Layout::Narrow);
    caption->setTypeScale(m_typeScale);
    caption->setLane(&lane);
    m_titleAndCaption = title->sizeHint().height() + caption->height();

    auto *pane = new QWidget(this);
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title);
    layout->addWidget(view, 1);
    layout->addWidget(caption);
    return pane;
}

void LaneGrid::tile()
{
    if (m_panes.empty())
        return;
    const int count = int(m_panes.size());
    const int columns = bestColumnCount(
        size(), count, m_playback.lanes().front()->figure().geometry().bounds(), m_titleAndCaption);
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_panes[index]);
        m_grid->addWidget(m_panes[index], index / columns, index % columns);
    }
}

} // namespace mazewright
