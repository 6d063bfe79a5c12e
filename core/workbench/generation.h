#pragma once

#include "making/mazerequest.h"
#include "playback/generatorlane.h"
#include "playback/playback.h"
#include "qtbase/job.h"
#include "workbench/mazesettings.h"

#include <QPointer>

namespace mazewright {

/// Takes one request at a time from the settings to the document. Its run is a preview: finishing
/// it is one undo step, and stopping it leaves the document as it was. Whatever needs the finished
/// maze waits in a queue, and hurries the run along.
class Generation : public QObject, public PendingWork
{
    Q_OBJECT

public:
    enum class State {
        /// The view shows the document.
        Idle,
        /// A worker lays out the grid or looks for the level. During a comparison, which keeps the
        /// clock to itself, it makes the whole maze.
        Preparing,
        /// A run is on the clock, playing or paused.
        Growing,
        /// The run is over, and a worker gives the large maze its ends.
        Finishing,
        /// The maze is done, but only on show.
        Holding,
    };

    /// Asked before a run that takes this many seconds at full speed.
    using LongRunQuestion = std::function<bool(double seconds)>;

    Generation(MazeDocument &document, Playback &playback, MazeSettings &settings,
               QObject *parent = nullptr);
    ~Generation() override;

    State state() const { return m_state; }
    /// The run on show, if it is a generator's.
    GeneratorLane *lane() const { return m_lane; }
    /// Whether the view shows the run and not the document.
    bool isPreviewing() const;
    bool hasWaiting() const { return !m_queue.empty(); }
    /// Whether a worker or an action in the queue has yet to finish.
    bool isBusy() const { return m_job.isRunning() || hasWaiting(); }

    void setLongRunQuestion(LongRunQuestion question) { m_mayRunLong = std::move(question); }
    /// Whether finished mazes stay previews. Switching it off keeps the one on show.
    bool holds() const { return m_holds; }
    void setHolds(bool holds);

    /// Finishes any run at full speed, and then acts. If the run is stopped or fails, the action is
    /// dropped with it.
    void whenSettled(std::function<void()> action);
    bool isPending() const override;
    void settle(std::function<void()> done) override;

    /// Makes these cells of the document afresh.
    void regenerate(const Mask &selection);

public slots:
    /// Replaces any run, unless something waits for that one.
    void generate();
    /// Shows how the document's maze was made, which changes nothing.
    void replay();

signals:
    void stateChanged();
    void holdsChanged(bool holds);
    /// isPreviewing() has changed.
    void previewChanged();
    /// Something that the user should know, though nothing failed.
    void notice(const QString &message);
    void failed(const QString &message);

private:
    struct Waiting
    {
        std::function<void()> action;
        bool outlivesRun;
    };

    void start(const std::function<MazeRequest()> &makeRequest);
    bool mayRun(double seconds);
    void prepare(const MazeRequest &request);
    void makeUnseen(const MazeRequest &request);
    void grow(Timeline timeline, PreparedMaze prepared, std::optional<MazeDetails> details);
    void announce(const Grid &grid, const MazeDetails &details);
    void followLanes();
    void followPlayback();
    void commit(const MadeMaze &made);
    void giveUp();
    void enter(State state);
    void announcePreview();
    void enqueue(Waiting waiting);
    void serveQueue();

    MazeDocument &m_document;
    Playback &m_playback;
    MazeSettings &m_settings;
    LongRunQuestion m_mayRunLong;
    /// While holding, the user is not asked again about a run that is no longer than this.
    double m_agreedSeconds = 0;

    State m_state = State::Idle;
    QPointer<GeneratorLane> m_lane;
    /// Of the lane's maze, for as long as that is not the document's.
    std::optional<MazeDetails> m_details;
    bool m_holds = false;
    bool m_isCommitting = false;
    bool m_wasPreviewing = false;
    std::deque<Waiting> m_queue;
    QTimer m_serveSoon;
    Job m_job;
};

} // namespace mazewright
