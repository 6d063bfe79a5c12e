#include "lesson/film.h"

#include "documents/mazedocument.h"
#include "formats/gifwriter.h"
#include "formats/raster.h"
#include "lesson/racepicture.h"
#include "playback/generatorlane.h"
#include "playback/solverlane.h"
#include "qtbase/files.h"

#include <QDir>
#include <QFileInfo>

namespace mazewright {

namespace {

void seekWithProgress(Lane &lane, std::uint64_t position, const Progress &progress)
{
    while (lane.timeline() && !lane.timeline()->seek(position, Run::WorkPerAdvance))
        progress.checkpoint();
}

/// A solver that keeps trying while it is watched counts for as long as it tries unwatched.
std::uint64_t stepsOf(Run &run, const Progress &progress)
{
    while (!run.isFinished() && run.steps() < Film::MostSteps) {
        progress.checkpoint();
        run.advance(Run::WorkPerAdvance);
    }
    return run.steps() + 1;
}

} // namespace

std::vector<std::unique_ptr<Lane>> Film::lanesOn(const MazeDocument &document) const
{
    std::vector<std::unique_ptr<Lane>> lanes;
    const auto add = [&lanes](std::unique_ptr<Lane> lane) {
        lane->setNumber(int(lanes.size()) + 1);
        lanes.push_back(std::move(lane));
    };
    for (const SolverChoice &choice : solvers)
        add(std::make_unique<SolverLane>(document, choice));
    for (const PreparedMaze &prepared : generators)
        add(std::make_unique<GeneratorLane>(document, std::make_unique<Timeline>(prepared.start),
                                            prepared));
    return lanes;
}

void Film::record(Progress &progress,
                  const std::function<void(const QImage &, int, int)> &take) const
{
    std::uint64_t steps = 1;
    for (const SolverChoice &choice : solvers) {
        if (whyNotSolve(puzzle.maze, choice).isEmpty() && (!choice.program || choice.transcript)) {
            SolverRun run(puzzle.maze, choice);
            steps = std::max(steps, stepsOf(run, progress));
        }
    }
    for (const PreparedMaze &prepared : generators)
        steps = std::max(steps, stepsOf(*prepared.start(), progress));

    const MazeDocument document(puzzle);
    const std::vector<std::unique_ptr<Lane>> lanes = lanesOn(document);
    const std::uint64_t stride = (steps + MostFrames - 2) / (MostFrames - 1);
    const auto count = int((steps + stride - 1) / stride) + 1;
    for (int frame = 0; frame < count; ++frame) {
        RacePicture picture{.caption = caption};
        for (const std::unique_ptr<Lane> &lane : lanes) {
            seekWithProgress(*lane, frame * stride, progress);
            lane->publish(false);
            picture.lanes.emplace_back(*lane);
        }
        take(picture.toImage(PixelWidth), frame + 1, count);
        progress.report(double(frame + 1) / count);
    }
}

QByteArray Film::toGif(Progress &progress) const
{
    std::optional<GifWriter> gif;
    record(progress, [&gif](const QImage &frame, int number, int count) {
        if (!gif)
            gif.emplace(frame.size());
        // About ten seconds, and three more on the result.
        gif->add(frame, number == count ? 300 : std::clamp(1000 / count, 4, 50));
    });
    return gif.value().finish();
}

int Film::writeFrames(const QString &path, Progress &progress) const
{
    const QFileInfo file(path);
    FileBatch batch(path);
    int frames = 0;
    record(progress, [&](const QImage &frame, int number, int count) {
        batch.add(file.dir().filePath(file.completeBaseName()
                                      + QString("-%1.png").arg(number, 3, 10, QChar(u'0'))),
                  toPng(frame, 96));
        frames = count;
    });
    batch.commit();
    return frames;
}

} // namespace mazewright
