#include "docks/comparisonarea.h"

#include "qtbase/qgeometry.h"
#include "runviews/lanecaption.h"
#include "runviews/programlog.h"
#include "runviews/tiling.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QHideEvent>
#include <QMouseEvent>
#include <QSplitter>
#include <QStyle>
#include <QVBoxLayout>

namespace mazewright {
namespace {

/// Closing a view takes its solver out of the race.
class LaneDock final : public QDockWidget
{
public:
    LaneDock(Playback &playback, const Lane *lane, QWidget *parent)
        : QDockWidget(QString("%1  %2").arg(lane->number()).arg(lane->name().replace(u'&', "&&")),
                      parent)
        , m_playback(playback)
        , m_lane(lane)
    {}

protected:
    void closeEvent(QCloseEvent * /*event*/) override
    {
        // That deletes this dock, so it waits until the click on the close button is over.
        QMetaObject::invokeMethod(
            &m_playback, [playback = &m_playback, lane = m_lane] { playback->removeLane(lane); },
            Qt::QueuedConnection);
    }

private:
    Playback &m_playback;
    const Lane *m_lane;
};

} // namespace

ComparisonArea::ComparisonArea(Workbench &bench, ToolBox &tools, QWidget *parent)
    : QMainWindow(parent)
    , m_bench(bench)
    , m_tools(tools)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&bench.race, &Race::lanesChanged, this, &ComparisonArea::followLanes);
}

MazeView *ComparisonArea::firstView() const
{
    return m_panes.empty() ? nullptr : m_panes.front().view;
}

void ComparisonArea::followLanes()
{
    const std::vector<SolverLane *> lanes =
        m_bench.race.isComparing() ? m_bench.race.lanes() : std::vector<SolverLane *>();
    std::vector<QDockWidget *> gone;
    std::erase_if(m_panes, [&](const Pane &pane) {
        if (std::ranges::count(lanes, pane.lane) > 0)
            return false;
        gone.push_back(pane.dock);
        return true;
    });
    qDeleteAll(gone);
    for (SolverLane *lane : lanes) {
        if (std::ranges::count(m_panes, lane, &Pane::lane) == 0)
            m_panes.push_back(createPane(lane));
    }

    tileDockedViews();
}

ComparisonArea::Pane ComparisonArea::createPane(SolverLane *lane)
{
    auto *view = new MazeView(*lane);
    view->setShowsScrollBars(false);
    view->setMinimumSize(100, 70);
    if (firstView())
        view->setFraming(firstView()->framing());
    m_tools.attach(view);
    connect(view, &MazeView::pointerPressed, this,
            [this, lane] { m_bench.inspection.choose(lane); });
    connect(view, &MazeView::zoomChanged, this, &ComparisonArea::zoomChanged);
    connect(view, &MazeView::framingChanged, this, [this, view] {
        for (const Pane &other : m_panes) {
            if (other.view != view)
                other.view->setFraming(view->framing());
        }
    });

    auto *caption = new LaneCaption(LaneCaption::Layout::Narrow);
    caption->setLane(lane);
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto *program = qobject_cast<ProgramLane *>(lane);
    layout->addWidget(program ? withLog(view, *program) : view, 1);
    layout->addWidget(caption);

    auto *dock = new LaneDock(m_bench.playback, lane, this);
    dock->setObjectName(QString("view%1").arg(lane->number()));
    dock->setWidget(content);
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { m_columns = 0; });
    return {lane, dock, view};
}

QWidget *ComparisonArea::withLog(MazeView *view, ProgramLane &lane)
{
    auto *log = new ProgramLog(lane);
    connect(log, &ProgramLog::runRequested, this, [this, &lane] {
        // One that comes out of a file joins the lesson at its saved step.
        if (lane.isAllowed())
            m_bench.race.solve();
        lane.run();
    });
    auto *splitter = new QSplitter;
    splitter->addWidget(view);
    splitter->addWidget(log);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2000, lane.isAllowed() ? 700 : 2000});
    if (!lane.isAllowed())
        connect(
            log, &ProgramLog::runRequested, splitter,
            [splitter] { splitter->setSizes({2000, 700}); }, Qt::SingleShotConnection);
    return splitter;
}

int ComparisonArea::columnCount() const
{
    constexpr int titleAndCaption = 64;
    return bestColumnCount(size(), int(dockedViews().size()),
                           m_bench.document.maze().grid().geometry().bounds(), titleAndCaption);
}

void ComparisonArea::storeViews(Comparison &comparison) const
{
    if (m_columns == 0)
        comparison.layout = saveState();
    if (const MazeView *view = firstView(); view && !view->framing().fits)
        comparison.zoom = {view->framing().scale, toPoint(view->framing().centre)};
}

void ComparisonArea::restoreViews(const Comparison &comparison)
{
    if (!comparison.layout.isEmpty() && restoreState(comparison.layout)) {
        m_columns = 0;
        setContentsMargins({});
    }
    for (const Pane &pane : m_panes) {
        if (comparison.zoom)
            pane.view->setFraming(
                {false, comparison.zoom->scale, toQPoint(comparison.zoom->centre)});
    }
}

bool ComparisonArea::event(QEvent *event)
{
    // The views take their own clicks, so a press that arrives here is on a line between them.
    if (event->type() == QEvent::MouseButtonPress
        && !childAt(static_cast<QMouseEvent *>(event)->position().toPoint()))
        m_columns = 0;
    return QMainWindow::event(event);
}

void ComparisonArea::tileEvenly()
{
    for (const Pane &pane : m_panes)
        pane.dock->setFloating(false);
    tileDockedViews();
}

std::vector<QDockWidget *> ComparisonArea::dockedViews() const
{
    std::vector<QDockWidget *> docked;
    for (const Pane &pane : m_panes) {
        if (!pane.dock->isFloating())
            docked.push_back(pane.dock);
    }
    return docked;
}

void ComparisonArea::tileDockedViews()
{
    const std::vector<QDockWidget *> docked = dockedViews();
    for (QDockWidget *dock : docked)
        removeDockWidget(dock);
    // The first of each row goes in before the rest, since a split only divides one dock's place.
    const std::size_t columns = columnCount();
    for (std::size_t index = 0; index < docked.size(); index += columns) {
        addDockWidget(Qt::LeftDockWidgetArea, docked[index], Qt::Vertical);
        docked[index]->show();
    }
    for (std::size_t index = 0; index < docked.size(); ++index) {
        if (index % columns != 0) {
            splitDockWidget(docked[index - 1], docked[index], Qt::Horizontal);
            docked[index]->show();
        }
    }
    m_columns = int(columns);
    evenOutSizes();
}

void ComparisonArea::evenOutSizes()
{
    const std::vector<QDockWidget *> docked = dockedViews();
    const int count = int(docked.size());
    const int rows = (count + m_columns - 1) / m_columns;
    const int gap = style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, this);
    // One pixel more can show a maze a whole size larger, so no view gets what is left over.
    setContentsMargins(0, 0, (width() + gap) % m_columns, (height() + gap) % std::max(1, rows));
    layout()->activate();
    QList<QDockWidget *> docks;
    QList<int> widths;
    for (int index = 0; index < count; ++index) {
        const int inRow = std::min(m_columns, count - index / m_columns * m_columns);
        docks.append(docked[index]);
        widths.append(std::max(1, (width() + gap) / inRow - gap));
    }
    if (docks.isEmpty())
        return;
    resizeDocks(docks, widths, Qt::Horizontal);
    resizeDocks(docks, QList<int>(count, std::max(1, (height() + gap) / rows - gap)), Qt::Vertical);
}

void ComparisonArea::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    if (m_columns != 0 && m_columns != columnCount())
        tileDockedViews();
    else if (m_columns != 0)
        evenOutSizes();
}

void ComparisonArea::showEvent(QShowEvent * /*event*/)
{
    for (const Pane &pane : m_panes)
        pane.dock->show();
}

void ComparisonArea::hideEvent(QHideEvent *event)
{
    for (const Pane &pane : m_panes) {
        if (pane.dock->isFloating() && !event->spontaneous())
            pane.dock->hide();
    }
}

} // namespace mazewright
