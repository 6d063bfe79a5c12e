// A stall is the time between two beats of a timer that is due every millisecond. On a busy
// computer it also counts other programs, which the processor time of the window's thread does not.

#include "base/catalogue.h"
#include "formats/format.h"
#include "prompts/longwork.h"
#include "qtbase/qtext.h"
#include "session.h"

#include <QApplication>
#include <QFile>
#include <QProgressDialog>
#include <QTemporaryDir>

namespace mazewright {
namespace {

QString wholeNumber(double value)
{
    return QString::number(value, 'f', 0);
}

void measureActivity(const QString &name, const std::function<void()> &activity,
                     const QString &cancelling = {})
{
    double longest = 0;
    double busiest = 0;
    double lastBeat = threadMilliseconds();
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        longest = std::max(longest, double(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
        const double now = threadMilliseconds();
        busiest = std::max(busiest, now - std::exchange(lastBeat, now));
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    sinceBeat.start();
    const double total = millisecondsFor(activity);
    beat();
    printCells({name, wholeNumber(total), wholeNumber(longest), wholeNumber(busiest), cancelling});
}

/// From pressing Cancel, as soon as it is offered, until the editor is back. Empty if the work is
/// over before that.
QString timeToCancel(const std::function<void()> &activity)
{
    QElapsedTimer sinceCancel;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&sinceCancel] {
        if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
            sinceCancel.start();
            dialog->cancel();
        }
    });
    watch.start(1);
    activity();
    return sinceCancel.isValid() ? wholeNumber(double(sinceCancel.elapsed())) : QString();
}

void measureRun(Session &session, const QString &name, const std::function<void()> &start)
{
    Playback &playback = session.bench().playback;
    const auto startAndFinish = [&] {
        playback.stop();
        start();
        waitUntil([&] { return playback.state() != Playback::State::Idle; });
        playback.finish();
    };
    startAndFinish();
    const QDeadlineTimer underWay(100);
    waitUntil([&] { return underWay.hasExpired(); });
    const double stopping = millisecondsFor([&] { playback.stop(); });
    measureActivity(
        name,
        [&] {
            startAndFinish();
            session.settle();
        },
        wholeNumber(stopping));
}

void measureGenerating(Session &session, const QString &name, const GridSpec &grid,
                       const Recipe &recipe)
{
    session.bench().settings.set({.grid = grid, .recipe = recipe, .keepsSeed = true});
    measureRun(session, name, [&session] { session.bench().generation.generate(); });
}

void closeAll(Session &session)
{
    DocumentManager &documents = session.window.documents();
    while (Document *open = documents.current()) {
        open->markSaved(open->origin(), open->revision());
        documents.close(*open);
    }
}

/// Linux only; elsewhere it is empty.
QString peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const double kibibytes = text.section("VmHWM:", 1).simplified().section(u' ', 0, 0).toDouble();
    return kibibytes > 0 ? wholeNumber(kibibytes * 1024 / 1e6) : QString();
}

} // namespace

void measurePlaying()
{
    Session session(generate(Grid::create({}), {}));
    Workbench &bench = session.bench();
    printCells({"Playing at full speed", "Watched for", "Longest stall", "In processor time", ""},
               true);
    bench.playback.setSpeed(Playback::FullSpeed);
    for (const GridSpec &grid : {GridSpec{"square", 4096, 4096}, GridSpec{"blocks", 4097, 4097}}) {
        for (const char *generator : {"backtracker", "kruskal", "division", "caves"}) {
            bench.settings.set(
                {.grid = grid, .recipe = {.generator = generator, .seed = 1}, .keepsSeed = true});
            if (!bench.settings.request().whyNot().isEmpty())
                continue;
            measureActivity(toQString(grid.id) + ": " + generator, [&bench] {
                bench.generation.generate();
                waitUntil([&bench] { return bench.playback.state() != Playback::State::Idle; });
                const QDeadlineTimer watching(3000);
                waitUntil([&watching] { return watching.hasExpired(); });
                bench.playback.stop();
            });
        }
    }
}

void measureStalls()
{
    const GridSpec largest{"square", 4096, 4096};
    const QTemporaryDir folder;
    Session session(generate(Grid::create({}), {}));
    printCells(
        {"At 4096 x 4096", "Takes", "Longest stall", "In processor time", "Cancel acts within"},
        true);

    measureGenerating(session, "Generate and analyse: backtracker", largest, {.seed = 1});
    for (const char *solver : {"bfs", "astar"}) {
        session.bench().race.setChoice({solver});
        measureRun(session, QString("Solve: ") + solver, [&] { session.bench().race.solve(); });
    }
    const QString memory = peakMegabytes();
    session.bench().playback.stop();

    for (const std::string_view id : {"maze", "svg", "pdf", "pixels", "text"}) {
        const QString path = folder.filePath("huge." + toQString(id));
        const auto write = [&] {
            savePuzzleWithProgress(&session.window, path, session.bench().document.puzzle(),
                                   *findById(formats(), id));
        };
        measureActivity("Write " + toQString(id), write, timeToCancel(write));
    }
    for (const QString name : {"huge.maze", "huge.text"}) {
        const auto open = [&] { session.window.openFile(folder.filePath(name)); };
        closeAll(session);
        const QString cancelling = timeToCancel(open);
        closeAll(session);
        measureActivity(
            "Open and analyse: " + name.section(u'.', 1),
            [&] {
                open();
                session.settle();
            },
            cancelling);
    }

    measureGenerating(
        session, "Generate: Kruskal, braided, ends furthest apart", largest,
        {.generator = "kruskal", .seed = 1, .braid = 10, .ends = EndsPlacement::Longest});
    measureGenerating(session, "Generate: blocks", {"blocks", 4097, 4097}, {.seed = 1});
    printCells({"The editor", "Peak MB"}, true);
    printCells({"After generating and solving 4096 x 4096", memory});
}

} // namespace mazewright
