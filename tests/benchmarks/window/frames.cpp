// A frame is an input event and all that it leads to, up to the end of painting.

#include "session.h"

#include <QApplication>
#include <QEvent>
#include <QLocale>
#include <QMouseEvent>
#include <QWheelEvent>

#include <ctime>

namespace mazewright {
namespace {

QString percentile95(std::vector<double> times)
{
    std::ranges::sort(times);
    return QString::number(times[times.size() * 95 / 100], 'f', 1);
}

double frameAfter(const std::function<void()> &input)
{
    return millisecondsFor([&input] {
        input();
        // The scene, the view and the window each post an event on the way to painting.
        for (int round = 0; round < 3; ++round)
            QApplication::sendPostedEvents();
    });
}

void sendMouse(const MazeView &view, QEvent::Type type, QPointF at, Qt::MouseButton button)
{
    QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(view.viewport(), &event);
}

void addPanFrames(const MazeView &view, std::vector<double> &times)
{
    const QPointF middle(800, 500);
    sendMouse(view, QEvent::MouseButtonPress, middle, Qt::MiddleButton);
    for (const int steps : {1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0}) {
        times.push_back(frameAfter([&] {
            sendMouse(view, QEvent::MouseMove, middle + steps * QPointF(40, 25), Qt::MiddleButton);
        }));
    }
    sendMouse(view, QEvent::MouseButtonRelease, middle, Qt::MiddleButton);
}

void addEditFrames(const Session &session, std::vector<double> &times)
{
    const MazeView &view = session.view();
    const Grid &grid = session.bench().document.maze().grid();
    const CellId cell = grid.geometry().cellAt(toPoint(view.framing().centre));
    const QPointF wall = view.viewportTransform().map(
        toQPoint(grid.hasBlocks() ? grid.geometry().centre(cell)
                                  : grid.geometry().edge({cell, 0}).middle()));
    for (int click = 0; click < 4; ++click) {
        times.push_back(frameAfter([&] {
            sendMouse(view, QEvent::MouseButtonPress, wall, Qt::LeftButton);
            sendMouse(view, QEvent::MouseButtonRelease, wall, Qt::LeftButton);
        }));
    }
}

/// At every notch of the wheel from the whole maze down to large cells, and then zooming to and
/// fro.
void measureMaze(const QString &name, const GridSpec &spec, int weave = 0)
{
    Session session(generate(Grid::create(spec), {.seed = 1, .weave = weave}));
    session.trigger("solution");
    session.settle();
    MazeView &view = session.view();
    std::vector<double> pans;
    std::vector<double> zooms;
    std::vector<double> edits;
    double sharpening = 0;
    const auto turnWheel = [&](int notches) {
        zooms.push_back(frameAfter([&] {
            QWheelEvent wheel({800, 500}, {800, 500}, {}, {0, 120 * notches}, {},
                              Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(view.viewport(), &wheel);
        }));
    };
    const double fitted = view.zoom();
    do {
        turnWheel(1);
        sharpening = std::max(sharpening, millisecondsFor([&view] {
                                  waitUntil([&view] { return view.mazeScene().isSharp(); });
                              }));
        addPanFrames(view, pans);
        addEditFrames(session, edits);
        waitUntil([&view] { return view.mazeScene().isSharp(); });
    } while (view.zoom() < 4);
    while (zooms.size() < 100) {
        while (view.zoom() > fitted)
            turnWheel(-1);
        while (view.zoom() < 4)
            turnWheel(1);
    }
    printCells({name, percentile95(pans), percentile95(zooms), percentile95(edits),
                QString::number(sharpening, 'f', 0)});
}

/// Here a frame is the processor time from one tick of the playback clock to the next.
QString raceFrames(double stepsPerSecond)
{
    Session session(generate(Grid::create({"square", 500, 500}), {.seed = 1, .braid = 30}));
    session.bench().playback.setSpeed(stepsPerSecond);
    session.bench().race.compare({{"bfs"}, {"dfs"}, {"dijkstra"}, {"astar"}});
    session.bench().playback.pause();
    session.settle();
    // The solvers are timed in the background first, which would count as well.
    waitUntil([&race = session.bench().race] {
        return race.measurements() && !race.measurements()->seconds.empty();
    });

    std::vector<double> times;
    std::clock_t last = std::clock();
    const QObject listener;
    QObject::connect(&session.bench().playback, &Playback::moved, &listener, [&] {
        const std::clock_t now = std::clock();
        times.push_back(1000.0 * double(now - std::exchange(last, now)) / CLOCKS_PER_SEC);
    });
    session.bench().playback.play();
    waitUntil([&] {
        return times.size() > 300 || session.bench().playback.state() == Playback::State::Finished;
    });
    return percentile95(times);
}

} // namespace

void measureFrames()
{
    printCells({"Maze", "Pan", "Zoom", "Wall edit", "Longest until sharp"}, true);
    measureMaze("Square, 60 x 60", {"square", 60, 60});
    measureMaze("Square, 1000 x 1000", {"square", 1000, 1000});
    measureMaze("Square, 4096 x 4096", {"square", 4096, 4096});
    measureMaze("Blocks, 4097 x 4097", {"blocks", 4097, 4097});
    measureMaze("Hexagons, 1000 x 1000", {"hex", 1000, 1000});
    measureMaze("Weave, 300 x 300", {"square", 300, 300}, 50);
}

void measureRace()
{
    printCells({"Four solvers at 500 x 500, steps a second", "Frame"}, true);
    for (const double speed : {120.0, 5000.0, 100'000.0})
        printCells({QLocale(QLocale::English).toString(speed, 'f', 0), raceFrames(speed)});
    printCells({"Full speed", raceFrames(Playback::FullSpeed)});
}

} // namespace mazewright
