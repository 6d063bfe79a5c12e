#include "workbench/generation.h"

#include "making/ruledrequest.h"
#include "qtbase/qtext.h"

#include <QScopedValueRollback>

namespace mazewright {

namespace {

/// Ready to be shown, which for a large maze is worth doing on the worker.
Timeline timelineOf(Timeline::Starter start)
{
    Timeline timeline(std::move(start));
    timeline.takeChanges();
    return timeline;
}

bool isLarge(const MazeRequest &request)
{
    return request.grid.cellCount() > 10'000;
}

} // namespace

Generation::Generation(MazeDocument &document, Playback &playback, MazeSettings &settings,
                       QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_playback(playback)
    , m_settings(settings)
{
    m_serveSoon.setSingleShot(true);
    connect(&m_serveSoon, &QTimer::timeout, this, &Generation::serveQueue);

    // The run began from a document that is no more.
    const auto dropRun = [this] {
        if (m_isCommitting)
            return;
        if (m_state == State::Preparing)
            giveUp();
        if (m_lane)
            m_playback.clear();
    };
    connect(&document, &MazeDocument::mazeChanged, this, dropRun);
    connect(&document, &MazeDocument::sketchChanged, this, dropRun);
    connect(&playback, &Playback::stopped, this, &Generation::giveUp);
    connect(&m_job, &Job::failed, this, [this](const QString &reason) {
        if (m_state == State::Finishing)
            m_playback.clear();
        giveUp();
        emit failed(toSentence(verbatim(reason)));
    });
    connect(&playback, &Playback::lanesChanged, this, &Generation::followLanes);
    connect(&playback, &Playback::stateChanged, this, &Generation::followPlayback);
    connect(&playback, &Playback::moved, this, &Generation::announcePreview);
    document.setPendingWork(this);
}

Generation::~Generation()
{
    m_document.setPendingWork(nullptr);
}

bool Generation::isPreviewing() const
{
    return m_lane && (m_details || !m_lane->result());
}

void Generation::setHolds(bool holds)
{
    if (std::exchange(m_holds, holds) == holds)
        return;
    m_agreedSeconds = 0;
    followPlayback();
    emit holdsChanged(holds);
}

void Generation::whenSettled(std::function<void()> action)
{
    enqueue({std::move(action), false});
}

bool Generation::isPending() const
{
    return !m_holds && (m_state == State::Preparing || m_details);
}

void Generation::settle(std::function<void()> done)
{
    enqueue({std::move(done), true});
}

void Generation::regenerate(const Mask &selection)
{
    start([this, &selection] { return m_settings.requestFor(selection); });
}

void Generation::generate()
{
    const auto startNext = [this] { start([this] { return m_settings.request(); }); };
    if (m_queue.empty())
        startNext();
    else
        whenSettled(startNext);
}

void Generation::replay()
{
    const Puzzle &puzzle = m_document.puzzle();
    const PreparedMaze prepared = MazeRequest{.grid = {.spec = puzzle.maze.grid().spec(),
                                                       .existing = puzzle.maze.sharedGrid()},
                                              .recipe = puzzle.recipe.value()}
                                      .prepare();
    grow(timelineOf(prepared.start), prepared, std::nullopt);
}

// The request is made again after the question, since an earlier run may finish behind it.
void Generation::start(const std::function<MazeRequest()> &makeRequest)
{
    if (!mayRun(makeRequest().expectedSeconds())) {
        setHolds(false);
        return;
    }
    m_settings.drawSeed(m_holds);
    const MazeRequest request = makeRequest();
    m_job.cancel();
    enter(State::Preparing);
    if (m_playback.keepsLanes())
        makeUnseen(request);
    else
        prepare(request);
}

bool Generation::mayRun(double seconds)
{
    if (seconds >= LongRunSeconds && seconds > m_agreedSeconds && m_mayRunLong
        && !m_mayRunLong(seconds))
        return false;
    m_agreedSeconds = m_holds ? std::max(m_agreedSeconds, seconds) : 0;
    return true;
}

void Generation::prepare(const MazeRequest &request)
{
    const auto work = [request](const Progress &progress) {
        PreparedMaze prepared = request.prepare(progress);
        return std::pair(timelineOf(prepared.start), std::move(prepared));
    };
    const auto show = [this](std::pair<Timeline, PreparedMaze> ready) {
        auto &[timeline, prepared] = ready;
        announce(timeline.run().maze().grid(), prepared.details);
        grow(std::move(timeline), prepared, prepared.details);
    };
    if (isLarge(request) || request.level > 0 || request.around || asksForRules(request)) {
        if (isLarge(request))
            emit notice(tr("This is a large maze. Run > Finish at Once skips the animation."));
        m_job.start(work, show);
        return;
    }
    // A small grid is ready within the key press, so the next key already finds the run.
    try {
        show(work({}));
    } catch (const Error &error) {
        giveUp();
        emit failed(toSentence(error.text()));
    }
}

void Generation::makeUnseen(const MazeRequest &request)
{
    m_job.start([request](Progress &progress) { return request.make(progress); },
                [this](const MadeMaze &made) {
                    commit(made);
                    announce(made.maze.grid(), made.details);
                    enter(State::Idle);
                    m_playback.rewind();
                    m_playback.play();
                });
}

void Generation::grow(Timeline timeline, PreparedMaze prepared, std::optional<MazeDetails> details)
{
    auto lane = std::make_unique<GeneratorLane>(
        m_document, std::make_unique<Timeline>(std::move(timeline)), std::move(prepared));
    m_lane = lane.get();
    m_details = std::move(details);
    enter(State::Growing);
    std::vector<std::unique_ptr<Lane>> lanes;
    lanes.push_back(std::move(lane));
    m_playback.start(std::move(lanes));
}

void Generation::announce(const Grid &grid, const MazeDetails &details)
{
    if (details.isFromLevel)
        m_settings.showChoices(grid.spec(), *details.recipe);
    QStringList sentences;
    for (const Text &note : details.notes)
        sentences.append(toSentence(note));
    if (details.sketch.isEmpty() && !m_document.puzzle().sketch.isEmpty())
        sentences.append(tr("The drawn solution and the locks do not carry over to this grid. Undo "
                            "brings them back."));
    if (!sentences.isEmpty())
        emit notice(sentences.join(u' '));
}

void Generation::followLanes()
{
    const auto &lanes = m_playback.lanes();
    if (!m_lane || (!lanes.empty() && lanes.front().get() == m_lane))
        return;
    m_lane = nullptr;
    m_details.reset();
    if (m_state != State::Preparing && m_state != State::Idle)
        giveUp();
}

// Outside Preparing, the state follows from the lane alone. So scrubbing back through a finished
// maze is Growing again, and arriving at the end a second time commits nothing.
void Generation::followPlayback()
{
    if (m_state == State::Preparing)
        return;
    if (!m_lane || m_playback.state() != Playback::State::Finished) {
        m_job.cancel();
        enter(m_lane ? State::Growing : State::Idle);
    } else if (!m_lane->result()) {
        enter(State::Finishing);
        m_job.start([work = m_lane->resultWork()](Progress &) { return work(); },
                    [this](Maze maze) {
                        m_lane->setResult(std::move(maze));
                        followPlayback();
                    });
    } else if (m_details && m_holds) {
        enter(State::Holding);
    } else {
        if (m_details) {
            commit({*m_lane->result(), *m_details});
            m_details.reset();
        }
        enter(State::Idle);
    }
}

void Generation::commit(const MadeMaze &made)
{
    const QScopedValueRollback committing(m_isCommitting, true);
    m_settings.skipFollowing(made);
    if (made.details.outline)
        m_settings.rememberOutline(made.maze.sharedGrid(), *made.details.outline);
    m_document.replace(made.details.recipe ? tr("Generate") : tr("Regenerate Selection"),
                       made.placedIn(m_document.puzzle()));
}

/// Ends whatever the worker is doing, and drops the actions that wanted its maze.
void Generation::giveUp()
{
    m_job.cancel();
    std::erase_if(m_queue, [](const Waiting &waiting) { return !waiting.outlivesRun; });
    enter(State::Idle);
    setHolds(false);
    followPlayback();
}

void Generation::enter(State state)
{
    if (!m_queue.empty())
        m_serveSoon.start(0);
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
    announcePreview();
}

void Generation::announcePreview()
{
    if (std::exchange(m_wasPreviewing, isPreviewing()) != m_wasPreviewing)
        emit previewChanged();
}

void Generation::enqueue(Waiting waiting)
{
    setHolds(false);
    if (m_state == State::Idle && m_queue.empty()) {
        waiting.action();
        return;
    }
    m_queue.push_back(std::move(waiting));
    if (m_state == State::Growing)
        m_playback.finish();
    m_serveSoon.start(0);
}

// An action may open a dialog or replace the lanes, so none is run from inside a tick. While any
// waits, a run that is paused or slowed is sent on to its end again.
void Generation::serveQueue()
{
    if (m_queue.empty())
        return;
    if (m_state == State::Idle) {
        const Waiting next = std::move(m_queue.front());
        m_queue.pop_front();
        next.action();
        m_serveSoon.start(0);
    } else if (m_state == State::Growing && m_playback.state() != Playback::State::Finishing) {
        m_playback.finish();
    }
}

} // namespace mazewright
