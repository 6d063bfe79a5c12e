#pragma once

#include "making/mazerequest.h"
#include "playback/lane.h"
#include "puzzle/puzzle.h"

#include <functional>

namespace mazewright {

/// Runs from their first step to their last, as a few hundred pictures. It runs them afresh, so it
/// is safe on any thread. Recording throws Error or Cancelled.
struct Film
{
    static constexpr int PixelWidth = 1280;
    static constexpr int MostFrames = 240;
    /// A run that has not ended by now is cut off.
    static constexpr std::uint64_t MostSteps = 20'000'000;

    /// The solvers work on its maze, and all lanes have its look.
    Puzzle puzzle;
    std::vector<SolverChoice> solvers;
    std::vector<PreparedMaze> generators;
    QString caption;

    /// A lane for each solver and each generator, numbered.
    std::vector<std::unique_ptr<Lane>> lanesOn(const MazeDocument &document) const;

    QByteArray toGif(Progress &progress) const;
    /// As name-001.png and so on, all or none. Gives their number.
    int writeFrames(const QString &path, Progress &progress) const;

private:
    /// Frames count from 1.
    void record(Progress &progress,
                const std::function<void(const QImage &, int number, int count)> &take) const;
};

} // namespace mazewright
