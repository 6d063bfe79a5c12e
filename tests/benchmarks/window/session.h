#pragma once

#include "canvas/mazeview.h"
#include "editors/mazetab.h"
#include "gui/mainwindow.h"

namespace mazewright {

/// The real window, sized so that its view of the maze is 1600 x 1000.
struct Session
{
    explicit Session(Maze maze);

    /// The first of those on show.
    MazeView &view() const;
    void trigger(const QString &action) const;
    /// Until runs, analysis and rendering are over.
    void settle() const;

    Workbench &bench() const { return static_cast<MazeTab *>(window.currentTab())->bench(); }

    MainWindow window;
};

void waitUntil(const std::function<bool()> &isOver);
/// Wall-clock time.
double millisecondsFor(const std::function<void()> &work);
/// Unlike the wall clock, it stands still while other programs have the processor.
double threadMilliseconds();
/// A row of a Markdown table, or with `isHeading` its head.
void printCells(const QStringList &cells, bool isHeading = false);

// Each prints one of the tables in docs/performance.md.
void measureFrames();
void measurePlaying();
void measureRace();
void measureSelections(bool onBlocks);
void measureStalls();

} // namespace mazewright
