#include "session.h"

#include <QAction>
#include <QApplication>
#include <QEventLoop>
#include <QTextStream>

#include <ctime>

namespace mazewright {

Session::Session(Maze maze)
{
    window.show();
    window.documents().open<MazeDocument>(Puzzle{std::move(maze)});
    QApplication::processEvents();
    window.resize(window.size() + QSize(1600, 1000) - view().size());
    QApplication::processEvents();
    settle();
}

MazeView &Session::view() const
{
    const QList<MazeView *> views = window.findChildren<MazeView *>();
    return **std::ranges::find_if(views, &QWidget::isVisible);
}

void Session::trigger(const QString &action) const
{
    auto *own = window.currentTab()->findChild<QAction *>(action);
    (own ? own : window.findChild<QAction *>(action))->trigger();
}

void Session::settle() const
{
    waitUntil([this] {
        const Playback::State state = bench().playback.state();
        return state != Playback::State::Playing && state != Playback::State::Finishing
               && !bench().generation.isBusy() && !bench().analyser.isBusy()
               && view().mazeScene().isSharp();
    });
}

void waitUntil(const std::function<bool()> &isOver)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isOver())
            loop.quit();
    });
    poll.start(1);
    loop.exec();
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

void printCells(const QStringList &cells, bool isHeading)
{
    QTextStream out(stdout);
    out << (isHeading ? "\n| " : "| ") << cells.join(" | ") << " |\n";
    if (isHeading)
        out << QString("|---").repeated(cells.size()) << "|\n";
}

} // namespace mazewright
